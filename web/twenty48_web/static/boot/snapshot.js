// The memory of a Python that has already imported the game. The service worker stores it after the first
// visit; it is never waited for from the network. site/node/snapshot.mjs writes the format.

import { prefix, settings } from "./settings.js";

// A blank stretch this long is the unused stack. It is blank already, and writing to it would make it real.
const LONG_GAP = 4 * 1024 * 1024;

const cacheName = prefix + settings.config.release;

/** An ArrayBuffer, or undefined. */
export async function storedSnapshot() {
  try {
    const response = await caches.match(settings.python.snapshot, { cacheName });
    return await response?.arrayBuffer();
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

/**
 * The options with which Pyodide starts from `snapshot`. Pyodide gets only the header, and the memory is
 * written straight into place, which spares making and copying an image of 30 MB.
 */
export function restoreOptions(snapshot, createModule) {
  const view = new DataView(snapshot);
  const header = new Uint8Array(snapshot.slice(4, 4 + view.getUint32(0, true)));

  function writeMemory(memory) {
    for (let at = 4 + header.length, written = 0; at < snapshot.byteLength; ) {
      const offset = view.getUint32(at, true);
      const run = new Uint8Array(snapshot, at + 8, view.getUint32(at + 4, true));
      if (offset - written < LONG_GAP) memory.fill(0, written, offset);
      memory.set(run, offset);
      written = offset + run.length;
      at += 8 + run.length;
    }
  }

  return {
    _loadSnapshot: header,
    async createPyodideModule(emscriptenSettings) {
      const module = await createModule(emscriptenSettings);
      writeMemory(module.HEAPU8);
      return module;
    },
  };
}
