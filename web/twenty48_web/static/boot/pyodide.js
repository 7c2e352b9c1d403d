// Starts Pyodide, with all of its downloads and the compilation of its wasm under way at once.

import { isServedFromCache } from "./app.js";
import { borrow } from "./borrow.js";
import { bytesOf, fetchOk, showDownload } from "./download.js";
import { settings } from "./settings.js";
import { discardSnapshot, restoreOptions, storedSnapshot } from "./snapshot.js";

const LARGEST_ADAPTER = 100; // bytes

const { python } = settings;
const absolute = (url) => new URL(url, location).href;

export async function startPyodide() {
  const scripts = Promise.all([python.glue, python.loader].map((url) => import(absolute(url))));
  const files = [python.wasm, python.stdlib, python.game];
  const responses = files.map((file) => fetchOk(file.url));

  const [, snapshot, module, stdlib, game, [glue, { loadPyodide }]] = await Promise.all([
    isServedFromCache() || showDownload(files, responses),
    storedSnapshot(),
    responses[0].then(compile),
    responses[1].then(bytesOf),
    responses[2].then(bytesOf),
    scripts,
  ]);

  async function start(options) {
    const pyodide = await withDownloads(module, stdlib, () =>
      loadPyodide({
        indexURL: absolute("assets/"),
        packageBaseUrl: absolute("assets/"),
        lockFileContents: python.lock,
        createPyodideModule: glue.default,
        ...options,
      }),
    );
    pyodide.FS.writeFile(python.gamePath, game, { canOwn: true });
    return pyodide;
  }

  if (snapshot) {
    try {
      const pyodide = await start(restoreOptions(snapshot, glue.default));
      delete pyodide._api.config.createPyodideModule; // It would keep the snapshot in memory.
      performance.mark("restored");
      return pyodide;
    } catch (error) {
      console.warn("The snapshot did not restore, so Python starts from scratch.", error);
      discardSnapshot();
    }
  }
  const pyodide = await start({});
  pyodide.runPython(`import sys; sys.path.append("${python.gamePath}")`);
  return pyodide;
}

async function compile(response) {
  // Streaming is quicker and lets the browser keep the machine code, but insists on the right type.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Pyodide's loader has no option for files that are already here, and waits for ever if its wasm cannot be
 * instantiated. So while it runs, the two browser functions that it uses for those answer from us.
 */
async function withDownloads(module, stdlib, load) {
  const realFetch = fetch;
  const stdlibResponse = { ok: true, arrayBuffer: () => stdlib.buffer };
  let reject;
  const failure = new Promise((_, fail) => (reject = fail));
  const giveBack = [
    borrow(window, "fetch", (url, options) => {
      if (String(url).endsWith("/pyodide.asm.wasm")) return Promise.resolve(new Response());
      if (String(url).endsWith("/python_stdlib.zip")) return Promise.resolve(stdlibResponse);
      return realFetch(url, options);
    }),
    borrow(WebAssembly, "instantiateStreaming", (_, imports) =>
      WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }), reject),
    ),
    borrow(WebAssembly, "Module", compilingOnce(WebAssembly.Module)),
  ];
  try {
    return await Promise.race([load(), failure]);
  } finally {
    giveBack.forEach((restore) => restore());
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
