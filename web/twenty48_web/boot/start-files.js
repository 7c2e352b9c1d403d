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

/** The slow way. It also gives a `snapshot`: the one passed in, else a new one if the worker can take it. */
export function fromHost(snapshot) {
  return withWorker(insistOn, async (inWorker) => {
    const { wasm, glue, loader, stdlib, game } = await plainFiles(files, withProgress(), inWorker);
    showWaking();
    const compiled = await WebAssembly.compile(wasm);
    const values = [{ wasm: compiled, glue, loader, stdlib, game }, python, location.href];
    const [memory, { default: createModule }, { loadPyodide }] = await Promise.all([
      snapshot ?? inWorker("takeSnapshot", values, python.snapshot).catch(console.warn),
      ...[glue, loader].map(asScript).map((url) => import(url).finally(() => URL.revokeObjectURL(url))),
    ]);
    return { wasm: compiled, createModule, loadPyodide, stdlib, game, snapshot: memory };
  });
}

/** Resolves to the bytes of Pyodide's `loader`, `glue` and `wasm`, for an interpreter other than the page's. */
export function pyodideFiles() {
  const { loader, glue, wasm } = files;
  return withWorker(download, (inWorker) => plainFiles({ loader, glue, wasm }, (file) => download(file.packed), inWorker));
}

async function plainFiles(wanted, getPacked, inWorker) {
  async function plain([name, file]) {
    await dropIfDamaged(file.url);
    const stored = await storedInAnyRelease(file.url);
    if (stored) return [name, await bytesOf(stored)];
    return [name, new Uint8Array(await inWorker("unpack", [getPacked(file)], file.url, file.type))];
  }

  return Object.fromEntries(await Promise.all(Object.entries(wanted).map(plain)));
}

/** Lends `use` a function that runs a job of worker.js, and stores its result under `url` for later starts. */
async function withWorker(get, use) {
  let starting;

  async function inWorker(job, promisedValues, url, type) {
    starting ??= get(python.worker).then((script) => new Worker(asScript(script)));
    const [worker, ...values] = await Promise.all([starting, ...promisedValues]);
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ job, values }, [port2]);
    const { result, error } = await new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
      worker.addEventListener("error", ({ message }) => resolve({ error: message }));
    });
    if (!result) throw new Error(`${job}: ${error}`);
    store(url, result, type).catch(console.info);
    return result;
  }

  try {
    return await use(inWorker);
  } finally {
    starting?.then((worker) => worker.terminate(), console.warn);
  }
}

async function store(url, bytes, type = "application/octet-stream") {
  const response = new Response(bytes, { headers: { "Content-Type": type } });
  await (await caches.open(cacheName)).put(url, response);
}

/** Returns a function that downloads a file's packed copy, and shows how much of all such downloads has come. */
function withProgress() {
  const received = new Map();
  const began = performance.now();
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

  return (file) => {
    received.set(file, 0);
    return insistOn(file.packed, (length) => {
      received.set(file, Math.min(length, file.packedSize));
      const total = sum([...received.keys()].map((each) => each.packedSize));
      if (performance.now() - began > QUICK_ENOUGH) showProgress(sum([...received.values()]) / total);
    });
  };
}
