// The service worker. It keeps one whole release of the site, so that the game starts fast and offline.
// docs/startup.md describes how a release arrives and takes over.

// The build fills this in: the release's id, each file's URL with its hash, and the snapshot's URL.
const { release, files, snapshot } = __BUILD__;

const scope = new URL(self.registration.scope);
// Sites under one origin share its caches. Ours carry our path, and we touch no others.
const prefix = `twenty48:${scope.pathname}:`;
const cacheName = prefix + release;
const PAGE = "./";

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(onMessage(event.data, event.source)));

self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(scope.href)) return;
  const path = url.pathname.slice(scope.pathname.length);
  if (path === "" || path === "index.html") event.respondWith(answer(PAGE, event.request));
  else if (path in files || path.startsWith("assets/")) event.respondWith(answer(path, event.request));
});

async function answer(path, request) {
  return (await caches.match(path, { cacheName })) ?? (await fromAnyRelease(path)) ?? fetch(request);
}

/** An asset is named by its content, so a copy from any release is the right one. */
async function fromAnyRelease(path) {
  if (!path.startsWith("assets/")) return undefined;
  for (const name of await ourCacheNames()) {
    const response = await caches.match(path, { cacheName: name });
    if (response) return response;
  }
  return undefined;
}

async function ourCacheNames() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix));
}

async function otherCacheNames() {
  return (await ourCacheNames()).filter((name) => name !== cacheName);
}

async function install() {
  const isNew = !(await caches.has(cacheName));
  const cache = await caches.open(cacheName);
  try {
    await storeFiles(cache);
    // The page comes last, so that it is never served without its files.
    await cache.put(PAGE, await downloadPage());
  } catch (error) {
    if (isNew) await caches.delete(cacheName);
    throw error;
  }
  await storeSnapshot(cache);
  await passPageToOlderWorkers(cache);
}

/**
 * The next start must not depend on this worker taking over: Chromium can put that off for minutes if a request
 * arrives just then. So the worker in charge gets our page, and finds its assets as it does any release's.
 */
async function passPageToOlderWorkers(cache) {
  const pass = async (name) => (await caches.open(name)).put(PAGE, await cache.match(PAGE));
  await Promise.allSettled((await otherCacheNames()).map(pass));
}

/** The browser, or another site of the origin, may have emptied the cache. */
async function mend() {
  const cache = await caches.open(cacheName);
  await storeFiles(cache);
  if (!(await cache.match(PAGE))) await cache.put(PAGE, await downloadPage());
  await storeSnapshot(cache);
}

const storeFiles = (cache) => storeMissing(cache, Object.keys(files), downloadFile);

async function storeSnapshot(cache) {
  if (navigator.connection?.saveData) return;
  await storeMissing(cache, [snapshot], downloadSnapshot).catch((error) => console.info("No snapshot.", error));
}

async function storeMissing(cache, paths, get) {
  const present = new Set((await cache.keys()).map((request) => request.url));
  const missing = paths.filter((path) => !present.has(new URL(path, scope).href));
  const store = async (path) => cache.put(path, (await fromAnyRelease(path)) ?? (await get(path)));
  await Promise.all(missing.map(store));
}

async function download(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

/** The browser's own cache spares a second download, but what it holds may be stale or damaged. */
function downloadFile(path) {
  const integrity = files[path];
  return download(path, { integrity }).catch(() => download(path, { integrity, cache: "reload" }));
}

/** Some hosts add to the HTML they serve, so the page is known by the release it names, not by a hash. */
async function downloadPage() {
  const response = await download(PAGE, { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(release) || !html.includes("</html>")) throw new Error("The page is not this release's");
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** Unzipped once here, and not at every start. The unzipping also proves that it arrived whole. */
async function downloadSnapshot() {
  const { body } = await download(snapshot);
  return new Response(await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/** A page says which release it runs, and learns which one is stored whole. */
async function onMessage(message, page) {
  if (message.release === release) {
    self.skipWaiting();
    await dropOldReleases();
  }
  await mend();
  page.postMessage({ release });
}

/** Another tab may still be running an older release, and a newer one may be on its way in. */
async function dropOldReleases() {
  const others = await otherCacheNames();
  if (!(await isOnlyOneOpen()) || self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function isOnlyOneOpen() {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return pages.filter((page) => new URL(".", page.url).href === scope.href).length <= 1;
}
