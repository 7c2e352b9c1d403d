// Every place where the start changes what the browser or a library does. Each patch guards against a real
// failure or saves a twentieth of a start. docs/startup.md has the figures.

const LARGEST_ADAPTER = 100; // bytes
const PACKAGE_INSTALLER = "import os as _os\n";

/** Replaces a property of an object. Returns the function that puts it back. */
function borrow(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  return () => (original ? Object.defineProperty(owner, name, original) : delete owner[name]);
}

/**
 * Runs `load`, which calls Pyodide's loader. That has no option for files that we bring. It would
 * download them with no time-out and no check, and wait for ever if its wasm could not be instantiated.
 * `pause`, if there is one, is awaited on both sides of the instantiation.
 */
export async function withOurFiles({ wasm, stdlib, pause }, load) {
  const [realFetch, realInstantiate, standIn] = [fetch, WebAssembly.instantiateStreaming, new Response()];
  let reject;
  const failure = new Promise((_, fail) => (reject = fail));
  Promise.all([wasm, stdlib]).catch(reject);
  const giveBack = [
    borrow(globalThis, "fetch", async (url, options) => {
      if (String(url).endsWith("/pyodide.asm.wasm")) return standIn;
      if (String(url).endsWith("/python_stdlib.zip")) return { ok: true, arrayBuffer: async () => (await stdlib).buffer };
      return realFetch(url, options);
    }),
    borrow(WebAssembly, "instantiateStreaming", async (response, imports) => {
      // MicroPython may start meanwhile.
      if ((await response) !== standIn) return realInstantiate(response, imports);
      const module = await wasm;
      await pause?.();
      const instance = await WebAssembly.instantiate(module, imports).catch(reject);
      await pause?.();
      return { instance, module };
    }),
    borrow(WebAssembly, "Module", compilingOnce(WebAssembly.Module)),
  ];
  try {
    return await Promise.race([load(), failure]);
  } finally {
    for (const restore of giveBack) restore();
  }
}

/** Emscripten compiles a tiny adapter for each of hundreds of imported functions, yet only a few differ. */
function compilingOnce(Module) {
  const adapters = new Map();
  return new Proxy(Module, {
    construct(_, [bytes]) {
      if (!ArrayBuffer.isView(bytes) || bytes.length > LARGEST_ADAPTER) return new Module(bytes);
      const key = bytes.join();
      if (!adapters.has(key)) adapters.set(key, new Module(bytes));
      return adapters.get(key);
    },
  });
}

/** PyScript opens a database of packages, and never starts if it cannot. We keep nothing there. */
export function withoutPyScriptDatabase() {
  function succeed(result) {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  }

  const store = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  addEventListener("py:ready", borrow(window, "indexedDB", { open: () => succeed(database) }), { once: true });
}

/**
 * PyScript writes out its Python package and compiles it at every start, though our library holds it as bytecode.
 * It also swallows an error in our script, which would leave the page waking for ever.
 */
export function prepareForPyScript(pyodide, onError) {
  const { runPython } = pyodide;
  const run = (code, options) => {
    try {
      return code.startsWith(PACKAGE_INSTALLER) ? undefined : runPython(code, options);
    } catch (error) {
      return onError(error);
    }
  };
  borrow(pyodide, "runPython", run);
  return pyodide;
}
