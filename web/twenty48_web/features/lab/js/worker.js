// Starts a Python of its own inside the sandbox, and runs twenty48/lab/worker.py there. The page trusts nothing
// that is done here once a bot has run: the limits below serve an honest bot, and sandbox.js has the hard ones.

const MOST_MEMORY = 256 * 2 ** 20;
const LONGEST_EVENT = 20_000;
const SIGINT = 2;
// Python polls for signals very often, and reading the clock each time would slow a bot.
const POLLS_PER_READING = 64;
// A longer gap between two readings is a device that slept, or a tab that was frozen.
const LONGEST_GAP = 1000;
const NOWHERE = "https://sandbox.invalid/";

const asModule = (bytes) => import(URL.createObjectURL(new Blob([bytes], { type: "text/javascript" })));
const replace = (owner, name, value) => Object.defineProperty(owner, name, { value, configurable: true });

self.onmessage = ({ ports: [port] }) => {
  const post = port.postMessage.bind(port);
  const send = (event) => post(String(event).slice(0, LONGEST_EVENT));
  let python;
  port.onmessage = async ({ data }) => {
    try {
      if (python) return python(data);
      if (self.origin !== "null") throw new Error("This worker is not in a sandbox.");
      const { pyodide, snapshot } = await startPython(data);
      python = serve(pyodide, send);
      post({ snapshot });
    } catch (error) {
      console.warn(error);
      send(python ? "crashed" : "unsupported");
    }
  };
};

/** Restores `snapshot` if it can. Otherwise it starts from scratch, and takes a snapshot for the next worker. */
async function startPython({ files, lock, snapshot, maxTouchPoints }) {
  // Pyodide keeps wasm-gc off on an iPad, where it crashes, and tells an iPad by this. A worker lacks it.
  replace(navigator, "maxTouchPoints", maxTouchPoints);
  replace(self, "importScripts", undefined); // Or Pyodide refuses a classic worker.
  replace(self, "fetch", async (url) => new Response(String(url).endsWith(".zip") ? files.library : null));
  limitMemory();

  const [wasm, loader, glue] = await Promise.all([
    WebAssembly.compile(files.wasm),
    asModule(files.loader),
    asModule(files.glue),
  ]);
  replace(WebAssembly, "instantiateStreaming", async (_, imports) => ({
    instance: await WebAssembly.instantiate(wasm, imports),
    module: wasm,
  }));
  const options = {
    indexURL: NOWHERE,
    lockFileContents: lock,
    createPyodideModule: glue.default,
    env: { PYTHONHASHSEED: "0" }, // As in `twenty48 bench`, so that a set has the same order every time.
  };
  const restore = (_loadSnapshot) => loader.loadPyodide({ ...options, _loadSnapshot });
  const restored = await snapshot?.arrayBuffer().then(restore).catch(console.warn);
  if (restored) return { pyodide: restored };

  const pyodide = await loader.loadPyodide({ ...options, _makeSnapshot: true });
  pyodide.runPython("import gc, twenty48.bots.toolkit, twenty48.lab.worker; gc.collect(); gc.freeze()");
  return { pyodide, snapshot: new Blob([pyodide.makeMemorySnapshot()]) };
}

/** Returns the function that takes the page's requests. */
function serve(pyodide, send) {
  delete self.fetch;
  const worker = pyodide.pyimport("twenty48.lab.worker").Worker(send, interruptTimer(pyodide));
  return (request) => {
    if (request.weights) worker.add_weights(request.weights);
    else worker.take(request);
  };
}

/** Python then raises MemoryError, on the bot's own line, long before the tab is in danger. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MOST_MEMORY) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/**
 * Pyodide's interrupts need shared memory, and so headers that a static host cannot send. But Python polls the
 * buffer, so a getter can read the clock. Returns `allow(seconds)`, after which Python raises KeyboardInterrupt.
 */
function interruptTimer(pyodide) {
  const signal = [0];
  let [left, readAt, polls] = [Infinity, 0, 0];

  function poll() {
    polls = (polls + 1) % POLLS_PER_READING;
    if (polls === 0) {
      const now = performance.now();
      [left, readAt] = [left - Math.min(now - readAt, LONGEST_GAP), now];
      if (left <= 0) [left, signal[0]] = [Infinity, SIGINT];
    }
    return signal[0] ? signal : null;
  }

  pyodide.setInterruptBuffer(signal);
  Object.defineProperty(pyodide._module, "Py_EmscriptenSignalBuffer", { get: poll });
  return (seconds) => {
    [left, readAt] = [seconds * 1000, performance.now()];
  };
}
