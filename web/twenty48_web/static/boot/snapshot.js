// The memory of a Python that has already imported the game. The service worker stores it after the first
// visit; it is never waited for from the network. site/node/snapshot.mjs writes the format.

import { prefix, settings } from "./settings.js";

const cacheName = prefix + settings.config.release;

/** The snapshot as Pyodide takes it, or undefined. */
export async function storedSnapshot() {
  try {
    const response = await caches.match(settings.python.snapshot, { cacheName });
    return response && withZeros(await response.arrayBuffer());
  } catch {
    return undefined; // No cache storage here, or a damaged entry. An ordinary start needs neither.
  }
}

export async function discardSnapshot() {
  try {
    if (await caches.has(cacheName)) await (await caches.open(cacheName)).delete(settings.python.snapshot);
  } catch {
    // Without cache storage there is nothing to discard.
  }
}

function withZeros(packed) {
  const view = new DataView(packed);
  const memory = new Uint8Array(view.getUint32(0, true));
  for (let at = 4; at < packed.byteLength; ) {
    const length = view.getUint32(at + 4, true);
    memory.set(new Uint8Array(packed, at + 8, length), view.getUint32(at, true));
    at += 8 + length;
  }
  return memory;
}
