// Downloads the bot lab, of which nothing is loaded until it is opened.

import { download } from "./download.js";
import { settings } from "./settings.js";
import { pyodideFiles } from "./start-files.js";
import { prefix } from "./stored-files.js";

/** The service worker stores the lab's files as they pass. On a first visit it may not be in charge yet. */
async function downloadAndKeep(url) {
  const bytes = await download(url);
  if (!navigator.serviceWorker?.controller) {
    const keep = (cache) => cache.put(url, new Response(bytes));
    await window.caches?.open(prefix + settings.config.release).then(keep).catch(console.info);
  }
  return bytes;
}

/** Resolves to what features/lab/js/main.js makes, with the archive of the lab's own Python as `screen`. */
export async function loadLab() {
  const { script, screen, library } = settings.lab;
  const [files, ...own] = await Promise.all([pyodideFiles(), ...[script, screen, library].map(downloadAndKeep)]);
  const { createLab } = await import(URL.createObjectURL(new Blob([own[0]], { type: "text/javascript" })));
  return { ...createLab({ files: { ...files, library: own[2] }, lock: settings.python.lock }), screen: own[1] };
}
