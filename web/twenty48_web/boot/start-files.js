// Gets the files that Python starts from, and the snapshot: from the device if they are stored there, and else
// from the host and the start's worker.

import { download, downloadUntilDone, dropIfDamaged, inTime } from "./download.js";
import { settings } from "./settings.js";
import { showProgress, showTrouble, showWaking, withdrawTrouble } from "./status.js";
import { ourCacheNames, prefix, storedIn, storedInAnyRelease } from "./stored-files.js";

const QUICK_ENOUGH = 300; // Milliseconds. A download that is over by then shows no progress bar.

const { python } = settings;
const { files } = python;
const cacheName = prefix + settings.config.release;
const failing = new Set();

const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());
const asScript = (bytes) => URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));

async function allOf(promises) {
  const values = await Promise.all(Object.values(promises));
  return Object.fromEntries(Object.keys(promises).map((name, index) => [name, values[index]]));
}

export const importInTime = (url) => inTime(import(new URL(url, location).href), url);

/** Downloads a file that the start cannot do without. A failure stays on show until a later try has an answer. */
export function insistOn(url, onProgress) {
  function advance(length) {
    if (failing.delete(url) && failing.size === 0) withdrawTrouble();
    onProgress?.(length);
  }

  function onFailure() {
    failing.add(url);
    showTrouble("failed");
  }

  return downloadUntilDone(url, { onProgress: advance, onFailure });
}

export async function storedSnapshot() {
  const stored = (await storedIn(cacheName, python.snapshot)) ?? (await storedInAnyRelease(python.snapshot));
  const bytes = await stored?.arrayBuffer().catch(() => undefined);
  return bytes?.byteLength ? bytes : undefined;
}

/** The next start then takes a new one. */
export async function dropSnapshot() {
  const drop = async (name) => (await caches.open(name)).delete(python.snapshot);
  await Promise.allSettled((await ourCacheNames().catch(() => [])).map(drop));
}

/** A start from the offline copy has no time to check its files, so they are checked after one has failed. */
export function dropDamagedFiles() {
  return Promise.all([...Object.values(files).map((file) => file.url), python.pyscript].map(dropIfDamaged));
}

/** The quick way, through the service worker. Resolves to the files as `startFrom` takes them. */
export async function fromOfflineCopy() {
  async function read({ url }) {
    const response = await inTime(fetch(url, { cache: "only-if-cached", mode: "same-origin" }), url);
    if (!response.ok) throw new Error(`${url} is not stored`);
    return response;
  }

  const [wasm, glue, { loadPyodide }, stdlib, game] = await Promise.all([
    WebAssembly.compileStreaming(read(files.wasm)),
    importInTime(files.glue.url),
    importInTime(files.loader.url),
    read(files.stdlib).then(bytesOf),
    read(files.game).then(bytesOf),
  ]);
  return { wasm, createModule: glue.default, loadPyodide, stdlib, game };
}

/**
 * The slow way. It resolves once Pyodide's JavaScript is here, with promises of the other files. `getSnapshot` resolves
 * to the `stored` one, else to a new one if the worker can take it.
 */
export async function fromHost(stored, lineIsFree) {
  const worker = lazyWorker(insistOn);
  const plain = await plainFiles(files, (missing) => withProgress(missing, lineIsFree), worker);
  const wasm = plain.wasm.then(WebAssembly.compile);
  const whole = allOf({ ...plain, wasm }).finally(showWaking);
  const take = () => worker.run("takeSnapshot", [whole, python, location.href], python.snapshot).catch(console.warn);
  const getSnapshot = () => Promise.all([stored, whole]).then(([bytes]) => bytes ?? take()).finally(worker.end);

  async function load(bytes) {
    const url = asScript(await bytes);
    return import(url).finally(() => URL.revokeObjectURL(url));
  }

  const [{ default: createModule }, { loadPyodide }] = await Promise.all([plain.glue, plain.loader].map(load));
  return { wasm, createModule, loadPyodide, stdlib: plain.stdlib, game: plain.game, getSnapshot };
}

/** Resolves to the bytes of Pyodide's `loader`, `glue` and `wasm`, for an interpreter other than the page's. */
export async function pyodideFiles() {
  const worker = lazyWorker(download);
  const wanted = { wasm: files.wasm, loader: files.loader, glue: files.glue };
  const plain = await plainFiles(wanted, (missing) => missing.map((file) => download(file.packed)), worker);
  return allOf(plain).finally(worker.end);
}

/** Resolves to a promise of each file's bytes. `downloadAll` gives such promises of packed copies. */
async function plainFiles(wanted, downloadAll, worker) {
  async function find(file) {
    if (!(await storedInAnyRelease(file.url))) return [file, undefined];
    await dropIfDamaged(file.url);
    return [file, await storedInAnyRelease(file.url)];
  }

  const stored = new Map(await Promise.all(Object.values(wanted).map(find)));
  const missing = [...stored.keys()].filter((file) => !stored.get(file));
  const packed = downloadAll(missing);

  async function plain(file) {
    if (stored.get(file)) return bytesOf(stored.get(file));
    return new Uint8Array(await worker.run("unpack", [packed[missing.indexOf(file)]], file.url, file.type));
  }

  return Object.fromEntries(Object.entries(wanted).map(([name, file]) => [name, plain(file)]));
}

/** `run` does a job of worker.js, and stores its result under `url` for later starts. `get` downloads that script. */
function lazyWorker(get) {
  let downloading, worker;

  async function run(job, promisedValues, url, type) {
    downloading ??= get(python.worker);
    const [script, ...values] = await Promise.all([downloading, ...promisedValues]);
    worker ??= new Worker(asScript(script));
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ job, values }, [port2]);
    const { result, blob, error } = await new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
      worker.addEventListener("error", ({ message }) => resolve({ error: message }));
    });
    if (!result) throw new Error(`${job}: ${error}`);
    store(url, blob, type).catch(console.info);
    return result;
  }

  return { run, end: () => worker?.terminate() };
}

async function store(url, blob, type = "application/octet-stream") {
  await (await caches.open(cacheName)).put(url, new Response(blob, { headers: { "Content-Type": type } }));
}

/** Downloads the packed copies of files, and shows how much of them has come. Returns a promise for each. */
function withProgress(missing, lineIsFree) {
  const received = new Map();
  const began = performance.now();
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const total = sum(missing.map((file) => file.packedSize));

  const get = (file) =>
    insistOn(file.packed, (length) => {
      received.set(file, Math.min(length, file.packedSize));
      if (performance.now() - began > QUICK_ENOUGH) showProgress(sum([...received.values()]) / total);
    });
  // Python's files come last, so that the wasm is unpacked and compiled while they do.
  const isLate = (file) => file === files.stdlib || file === files.game;
  const early = new Map(missing.filter((file) => !isLate(file)).map((file) => [file, lineIsFree.then(() => get(file))]));
  return missing.map((file) => early.get(file) ?? Promise.all([lineIsFree, ...early.values()]).then(() => get(file)));
}
