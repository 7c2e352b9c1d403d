// The memory of a Python that has already imported the game. The service worker stores it after the first
// visit, and a start never waits for it from the network.

import { settings } from "./settings.js";
import { prefix, storedIn } from "./stored-files.js";

const cacheName = prefix + settings.config.release;

export async function storedSnapshot() {
  const bytes = await (await storedIn(cacheName, settings.python.snapshot))?.arrayBuffer().catch(() => undefined);
  return bytes?.byteLength ? bytes : undefined;
}

/** Leaves an empty file in its place, so that the service worker does not download it again. */
export async function giveUpOnSnapshot() {
  if (await storedIn(cacheName, settings.python.snapshot)) {
    await (await caches.open(cacheName)).put(settings.python.snapshot, new Response()).catch(console.warn);
  }
}
