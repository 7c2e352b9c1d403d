// The service worker. It keeps one whole release of the site, so that the game starts fast and offline.
// docs/startup.md describes how a release arrives and takes over. The build bundles it with what it imports.

import { download, hasFingerprint } from "boot/download.js";
import { takeSnapshot } from "boot/snapshot.js";
import { mended } from "boot/spoiled-links.js";
import { ourCacheNames, prefix, storedIn, storedInAnyRelease } from "boot/stored-files.js";
import { XzReadableStream } from "xz-decompress";

// The build fills this in. `files` gives each URL its `type`, its `fingerprint`, when it is `needed`, and the
// URL of a `packed` copy if there is one. What is needed "to start" or "later" is always stored. What is needed
// "by the lab", or under Save-Data "by the coach", waits until it has been used. `python` says how to start Python.
const { release, files, python } = __BUILD__;

const scope = new URL(self.registration.scope);
const cacheName = prefix + release;
const PAGE = "./";
const DOWNLOADS_AT_ONCE = 4;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(onMessage(event.data, event.source)));

self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(scope.href)) return;
  const path = url.pathname.slice(scope.pathname.length);
  if (event.request.mode === "navigate" && mended(url.href)) event.respondWith(Response.redirect(mended(url.href)));
  else if (path === "" || path === "index.html") event.respondWith(answer(PAGE, event));
  else if (path in files || path.startsWith("assets/")) event.respondWith(answer(path, event));
});

async function answer(path, event) {
  const stored = (await storedIn(cacheName, path)) ?? (await fromAnyRelease(path));
  if (stored) return stored;
  const response = await fetch(event.request);
  if (files[path]?.needed.startsWith("by ")) event.waitUntil(keep(path, response.clone()).catch(console.info));
  return response;
}

const fromAnyRelease = (path) => (path.startsWith("assets/") ? storedInAnyRelease(path) : undefined);

/** Stores a file that the page is downloading anyway. */
async function keep(path, response) {
  const bytes = await response.arrayBuffer();
  if (await hasFingerprint(bytes, files[path].fingerprint)) {
    await (await caches.open(cacheName)).put(path, typed(bytes, files[path].type));
  }
}

/**
 * A first release takes charge as soon as it can start, and stores the rest when the page asks. A later one
 * must be whole, or a player would lose a part of what they had. A failure keeps what has come so far.
 */
async function install() {
  const isUpdate = Boolean(self.registration.active);
  const cache = await caches.open(cacheName);
  await storeFiles(cache, isUpdate ? await wantedFiles(false) : filesNeeded("to start"));
  const page = await downloadPage();
  if (isUpdate) await storeSnapshot(cache).catch((error) => console.info("The page will take the snapshot.", error));
  // The page comes last, so that it is never served without its files.
  await cache.put(PAGE, page);
  await passPageToOlderWorkers(cache);
}

/**
 * The next start must not depend on this worker taking over: Chromium can put that off for minutes if a request
 * arrives just then. So the worker in charge gets our page, and finds its assets as it does any release's.
 */
async function passPageToOlderWorkers(cache) {
  const pass = async (name) => (await caches.open(name)).put(PAGE, await cache.match(PAGE));
  await Promise.allSettled((await ourCacheNames()).filter((name) => name !== cacheName).map(pass));
}

const filesNeeded = (when) => Object.keys(files).filter((path) => files[path].needed === when);

const savesData = (pageSavesData) => pageSavesData || navigator.connection?.saveData;

async function wantedFiles(pageSavesData) {
  const wanted = ["to start", "later"];
  if (!savesData(pageSavesData) || (await hasStored(/\/assets\/classic-/))) wanted.push("by the coach");
  if (await hasStored(/\/assets\/lab/)) wanted.push("by the lab");
  return wanted.flatMap(filesNeeded);
}

/** What worked offline in one release must do so in the next, where its files have other names. */
async function hasStored(pattern) {
  const listings = await Promise.all((await ourCacheNames()).map(async (name) => (await caches.open(name)).keys()));
  return listings.flat().some((request) => pattern.test(request.url));
}

/** Stores those of `paths` that are missing, and carries over what an older release holds of the others. */
async function storeFiles(cache, paths) {
  const present = new Set((await cache.keys()).map((request) => request.url));
  const queue = [...new Set([...paths, ...Object.keys(files)])].filter((path) => !present.has(scope.href + path));
  const errors = [];

  async function store(path) {
    // After a few failures the line is down, and there is no use in waiting for each file in turn.
    const mayDownload = paths.includes(path) && errors.length < DOWNLOADS_AT_ONCE;
    const response = (await fromAnyRelease(path)) ?? (mayDownload && (await downloadFile(path)));
    if (response) await cache.put(path, response);
  }

  async function work() {
    while (queue.length > 0) await store(queue.shift()).catch((error) => errors.push(error));
  }

  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
  if (errors.length > 0) throw errors[0];
}

const typed = (body, type) => new Response(body, { headers: { "Content-Type": type } });
const whole = (stream) => new Response(stream).arrayBuffer();

async function downloadFile(path) {
  const { type, fingerprint, packed } = files[path];
  if (packed) return typed(await whole(new XzReadableStream(new Response(await download(packed)).body)), type);
  return typed(await download(path, { isRight: (bytes) => hasFingerprint(bytes, fingerprint) }), type);
}

/** Some hosts add to the HTML they serve, so the page is known by the release it names, not by a hash. */
async function downloadPage() {
  function isRight(bytes) {
    const html = new TextDecoder().decode(bytes);
    return html.includes(release) && html.includes("</html>");
  }

  return typed(await download(PAGE, { isRight }), "text/html; charset=utf-8");
}

/** With this, the first start after an update is as quick as any other. */
async function storeSnapshot(cache) {
  const stored = await storedInAnyRelease(python.snapshot);
  if (stored) return cache.put(python.snapshot, stored);
  // If the browser ends this worker for its pains, the next try finds this empty file and does without.
  await cache.put(python.snapshot, new Response());
  const read = async ([name, { url }]) => [name, new Uint8Array(await (await cache.match(url)).arrayBuffer())];
  const bytes = Object.fromEntries(await Promise.all(Object.entries(python.files).map(read)));
  const snapshot = await takeSnapshot({ ...bytes, wasm: await WebAssembly.compile(bytes.wasm) }, python, scope);
  await cache.put(python.snapshot, new Response(snapshot));
}

/** The release may be only partly stored, or the browser or another site of the origin may have emptied the cache. */
async function storeRelease(pageSavesData) {
  const cache = await caches.open(cacheName);
  await storeFiles(cache, await wantedFiles(pageSavesData));
  if (!(await cache.match(PAGE))) await cache.put(PAGE, await downloadPage());
}

/** Makes a call share the run of `work` that is already under way. */
function shared(work) {
  let run = null;
  return (...values) => (run ??= work(...values).finally(() => (run = null)));
}

const completeRelease = shared(storeRelease);

/** A page says which release it runs, and learns which one is stored, and whether any of it is missing. */
async function onMessage(message, page) {
  if (message.release === release) self.skipWaiting();
  try {
    await completeRelease(message.saveData);
  } catch (error) {
    console.info("The offline copy is not whole yet.", error);
    return page.postMessage({ release, isIncomplete: true });
  }
  if (message.release === release) await dropOldReleases();
  const coach = await Promise.all(filesNeeded("by the coach").map((path) => storedIn(cacheName, path)));
  page.postMessage({ release, isWhole: coach.every(Boolean) });
}

/** Another tab may still be running an older release. A cache newer than ours is a release on its way in. */
async function dropOldReleases() {
  const names = await ourCacheNames();
  if (!(await isOnlyOneOpen()) || self.registration.installing || self.registration.waiting) return;
  await Promise.all(names.slice(0, names.indexOf(cacheName)).map((name) => caches.delete(name)));
}

async function isOnlyOneOpen() {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return pages.filter((page) => new URL(".", page.url).href === scope.href).length <= 1;
}
