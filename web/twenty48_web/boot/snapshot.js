// A snapshot is the memory of a Python that has imported the whole game. Taking one is a long task, so a worker
// does it. The page only restores it.

import { withOurFiles } from "./patches.js";

const BLOCK = 4096;
// A blank stretch this long is the unused stack. It is blank already, and writing to it would make it real.
const LONG_GAP = 4 * 1024 * 1024;

/** `files` has two functions, the compiled `wasm`, and the bytes of `stdlib` and `game`. Those three may be promises. */
export async function startFrom(files, { lock, gamePath }, base, options) {
  const assets = new URL("assets/", base).href;
  const pyodide = await withOurFiles(files, () =>
    files.loadPyodide({
      indexURL: assets,
      packageBaseUrl: assets,
      lockFileContents: lock,
      createPyodideModule: files.createModule,
      ...options,
    }),
  );
  pyodide.FS.writeFile(gamePath, await files.game, { canOwn: true });
  return pyodide;
}

/** For workers only. `files` has the compiled `wasm`, and the bytes of `loader`, `glue`, `stdlib` and `game`. */
export async function takeSnapshot(files, python, base) {
  // Pyodide refuses a worker in which `importScripts` works.
  globalThis.importScripts = undefined;
  // Pyodide keeps wasm-gc off on iOS, where it crashes, but in a worker it cannot tell an iPad from a Mac. So every
  // worker passes for an iPad. The page makes its own choice when it restores.
  Object.defineProperty(navigator, "userAgent", { value: "iPad", configurable: true });

  const functions = { loadPyodide: firstExport(files.loader), createModule: firstExport(files.glue) };
  const pyodide = await startFrom({ ...files, ...functions }, python, base, { _makeSnapshot: true });
  // All that is imported lives as long as the page does, so no collection need look at it again.
  pyodide.runPython(`import gc, sys; sys.path.append("${python.gamePath}"); import preload; gc.collect(); gc.freeze()`);
  const whole = pyodide.makeMemorySnapshot();
  const header = whole.subarray(0, whole.length - pyodide._module.HEAP8.length);
  return new Blob([Uint32Array.of(header.length), header, ...usedRuns(pyodide._module.HEAPU32)]).arrayBuffer();
}

/** Runs one of Pyodide's modules as a plain script, since a service worker may not use `import()`. */
function firstExport(bytes) {
  const source = new TextDecoder().decode(bytes).replaceAll("import.meta.url", "location.href");
  return new Function(`"use strict";${source.replace(/export(?: default |\{)(\w+)[^;]*;/, ";return $1;")}`)();
}

/** Most of the memory is blank. Yields each run of the other blocks as its offset, its length and its bytes. */
function* usedRuns(words) {
  const between = (start, end) => words.subarray(start / 4, end / 4);
  for (let start = 0, end = 0; start < words.byteLength; end += BLOCK, start = end) {
    while (between(end, end + BLOCK).some(Boolean)) end += BLOCK;
    if (end > start) yield* [Uint32Array.of(start, end - start), between(start, end)];
  }
}

/**
 * The options with which Pyodide starts from a snapshot. That is asked for half-way, after the page's longest tasks,
 * which a worker that was taking it would slow down. `pause` is awaited then too. Pyodide gets only the header, and the
 * memory is written straight into place, which spares making and copying an image of 30 MB.
 */
export function restoreOptions(getSnapshot, createModule, pause) {
  return {
    _loadSnapshot: new Uint8Array(),
    async createPyodideModule(emscriptenSettings) {
      const module = await createModule(emscriptenSettings);
      const view = new DataView(await getSnapshot());
      await pause();
      const header = new Uint8Array(view.buffer.slice(4, 4 + view.getUint32(0, true)));
      const trampoline = module.HEAP32[trampolineIndex(module)];
      writeRuns(view, 4 + header.length, module.HEAPU8);
      module.HEAP32[trampolineIndex(module)] = trampoline;
      module.API.restoreSnapshot = module.API.restoreSnapshot.bind(null, header);
      return module;
    },
  };
}

function writeRuns(view, start, memory) {
  for (let at = start, written = 0; at < view.byteLength; ) {
    const offset = view.getUint32(at, true);
    const run = new Uint8Array(view.buffer, at + 8, view.getUint32(at + 4, true));
    if (offset - written < LONG_GAP) memory.fill(0, written, offset);
    memory.set(run, offset);
    written = offset + run.length;
    at += 8 + run.length;
  }
}

/**
 * Where in HEAP32 Python notes how it calls C functions: through a wasm-gc function, or with 0 through
 * JavaScript. That depends on the engine that is running, not on the one that took the snapshot.
 */
function trampolineIndex(module) {
  return (module.__PyRuntime + module.HEAP32[module.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4;
}
