// Puts a snapshot back into a fresh Pyodide. site/node/snapshot.mjs writes the format.

// A blank stretch this long is the unused stack. It is blank already, and writing to it would make it real.
const LONG_GAP = 4 * 1024 * 1024;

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
      const trampoline = module.HEAP32[trampolineIndex(module)];
      writeMemory(module.HEAPU8);
      module.HEAP32[trampolineIndex(module)] = trampoline;
      return module;
    },
  };
}

/**
 * Where in HEAP32 Python notes how it calls C functions: through a wasm-gc function, or with 0 through
 * JavaScript. That depends on the engine that is running, not on the one that took the snapshot.
 */
function trampolineIndex(module) {
  return (module.__PyRuntime + module.HEAP32[module.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4;
}
