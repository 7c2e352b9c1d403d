// Starts a Python of its own inside the sandbox, and runs twenty48/lab/worker.py there. The page trusts nothing
// that is done here once a bot has run: the limits below serve an honest bot, and sandbox.js has the hard ones.

const MOST_MEMORY = 256 * 2 ** 20;
const LONGEST_EVENT = 20_000;
const SIGINT = 2;
// Python asks for signals very often, and reading the clock each time would slow a bot.
const ASKS_PER_READING = 64;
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
      python = await startPython(data, send);
      send("ready");
    } catch (error) {
      console.warn(error);
      send(python ? "crashed" : "unsupported");
    }
  };
};

/** Resolves to the function that takes the page's requests. */
async function startPython({ files, lock, maxTouchPoints }, send) {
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
  const pyodide = await loader.loadPyodide({
    indexURL: NOWHERE,
    lockFileContents: lock,
    createPyodideModule: glue.default,
    env: { PYTHONHASHSEED: "0" }, // As in `twenty48 bench`, so that a set has the same order every time.
  });
  delete self.fetch;

  const timer = interruptTimer();
  pyodide.setInterruptBuffer(timer);
  const worker = pyodide.pyimport("twenty48.lab.worker").Worker(send, timer.allow);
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
 * Stands in for Pyodide's interrupt buffer, which needs headers that a static host cannot send. When the time
 * given to `allow` is up, Python raises KeyboardInterrupt, so that a slow move has a line to mark.
 */
function interruptTimer() {
  let [left, readAt, asks] = [Infinity, 0, 0];
  return {
    allow(seconds) {
      [left, readAt] = [seconds * 1000, performance.now()];
    },
    get 0() {
      if (++asks % ASKS_PER_READING) return 0;
      const now = performance.now();
      [left, readAt] = [left - Math.min(now - readAt, LONGEST_GAP), now];
      if (left > 0) return 0;
      left = Infinity;
      return SIGINT;
    },
    set 0(_cleared) {},
  };
}
