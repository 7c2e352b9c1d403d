// The memory of a Python that has already imported the game. The service worker stores it after the first
// visit, and a start never waits for it from the network.

import { settings } from "./settings.js";
import { prefix, storedIn } from "./stored-files.js";

const cacheName = prefix + settings.config.release;

async function stored(url) {
  const bytes = await (await storedIn(cacheName, url))?.arrayBuffer().catch(() => undefined);
  return bytes?.byteLength ? bytes : undefined;
}

/** The `memory`, with the `rest` of the game's code that it refers to. Undefined unless both are stored. */
export async function storedSnapshot() {
  const [memory, rest] = await Promise.all([settings.python.snapshot, settings.python.rest.url].map(stored));
  return memory && rest && { memory, rest: new Uint8Array(rest) };
}

/** Leaves an empty file in its place, so that the service worker does not download it again. */
export async function giveUpOnSnapshot() {
  if (await storedIn(cacheName, settings.python.snapshot)) {
    await (await caches.open(cacheName)).put(settings.python.snapshot, new Response()).catch(console.warn);
  }
}
