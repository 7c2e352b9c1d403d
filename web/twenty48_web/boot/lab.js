// Downloads the bot lab, of which nothing is loaded until it is opened.

import { download } from "./download.js";
import { settings } from "./settings.js";
import { pyodideFiles } from "./start-files.js";
import { isServedFromCache, prefix, storedIn } from "./stored-files.js";

const cacheName = prefix + settings.config.release;

async function store(url, body) {
  try {
    await (await caches.open(cacheName)).put(url, new Response(body));
  } catch (error) {
    console.info(`${url} could not be stored.`, error);
  }
}

/** The service worker stores the lab's files as they pass. On a first visit it may not be in charge yet. */
async function downloadAndKeep(url) {
  const bytes = await download(url);
  if (!isServedFromCache()) await store(url, bytes);
  return bytes;
}

/** Resolves to what features/lab/js/main.js makes, with the archive of the lab's own Python as `screen`. */
export async function loadLab() {
  const urls = settings.lab;
  const snapshotUrl = `${urls.library}.snapshot`;
  const [files, snapshot, script, screen, library] = await Promise.all([
    pyodideFiles(),
    storedIn(cacheName, snapshotUrl).then((response) => response?.blob().catch(console.info)),
    ...[urls.script, urls.screen, urls.library].map(downloadAndKeep),
  ]);
  const { createLab } = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  const python = { files: { ...files, library }, lock: settings.python.lock, snapshot };
  return { ...createLab(python, (taken) => store(snapshotUrl, taken)), screen };
}
