// Gets the files that Python starts from: out of the offline copy if there is one, else packed from the host.

import { isServedFromCache } from "./app.js";
import { download, downloadUntilDone, dropIfDamaged, inTime } from "./download.js";
import { settings } from "./settings.js";
import { showProgress, showTrouble, showWaking, withdrawTrouble } from "./status.js";
import { storedInAnyRelease } from "./stored-files.js";
import { unpacked } from "./unpack.js";

const QUICK_ENOUGH = 300; // Milliseconds. A download that is over by then shows no progress bar.
const WASM = { headers: { "Content-Type": "application/wasm" } };

const { files } = settings.python;
const failing = new Set();

const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

export const importInTime = (url) => inTime(import(new URL(url, location).href), url);

/** Downloads a file that the start cannot do without. A failure stays on show until a later try has an answer. */
export async function insistOn(url, { onProgress, follow } = {}) {
  function advance(length) {
    if (failing.delete(url) && failing.size === 0) withdrawTrouble();
    onProgress?.(length);
  }

  function onFailure() {
    failing.add(url);
    showTrouble("failed");
  }

  return downloadUntilDone(url, { onProgress: advance, onFailure, follow });
}

/** Resolves to the compiled `wasm`, the modules `glue` and `loader`, and the bytes of `stdlib` and `game`. */
export async function startFiles() {
  const [wasm, glue, loader, stdlib, game] = await (isServedFromCache()
    ? fromOfflineCopy().catch(giveUpOnOfflineCopy)
    : fromHost());
  return { wasm, glue, loader, stdlib, game };
}

/** Resolves to the bytes of Pyodide's `loader`, `glue` and `wasm`, for an interpreter other than the page's. */
export async function pyodideFiles() {
  const plain = async ({ url, packed }) =>
    (await storedInAnyRelease(url)) ? download(url) : bytesOf(new Response(unpacked(await download(packed))));
  const [loader, glue, wasm] = await Promise.all([files.loader, files.glue, files.wasm].map(plain));
  return { loader, glue, wasm };
}

function fromOfflineCopy() {
  async function read({ url }) {
    const response = await inTime(fetch(url, { cache: "only-if-cached", mode: "same-origin" }), url);
    if (!response.ok) throw new Error(`${url} is not stored`);
    return response;
  }

  return Promise.all([
    WebAssembly.compileStreaming(read(files.wasm)),
    importInTime(files.glue.url),
    importInTime(files.loader.url),
    read(files.stdlib).then(bytesOf),
    read(files.game).then(bytesOf),
  ]);
}

function giveUpOnOfflineCopy(error) {
  console.warn("The offline copy is of no use, so the game is downloaded.", error);
  dropDamagedFiles();
  return fromHost();
}

/** A start from the offline copy has no time to check its files, so they are checked after one has failed. */
export function dropDamagedFiles() {
  const urls = [...Object.values(files).map((file) => file.url), settings.python.pyscript];
  return Promise.allSettled(urls.map(dropIfDamaged));
}

async function fromHost() {
  const get = withProgress(Object.values(files));
  const unpack = async (file) => bytesOf(new Response(unpacked(await get(file))));
  const others = [files.glue, files.loader, files.stdlib, files.game].map(unpack);

  // The wasm is unpacked and compiled as it arrives, but only once the others are through the decoder.
  async function compile(stream) {
    await Promise.all(others);
    return WebAssembly.compileStreaming(new Response(unpacked(stream), WASM));
  }

  const [glue, loader, stdlib, game] = others;
  const results = await Promise.all([get(files.wasm, compile), glue.then(run), loader.then(run), stdlib, game]);
  showWaking();
  return results;
}

function run(script) {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

/** Returns a function that downloads one of `all`, and shows how much of them all has come. */
function withProgress(all) {
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const total = sum(all.map((file) => file.packedSize));
  const received = new Map();
  const began = performance.now();

  return (file, follow) =>
    insistOn(file.packed, {
      follow,
      onProgress(length) {
        received.set(file, Math.min(length, file.packedSize));
        if (performance.now() - began > QUICK_ENOUGH) showProgress(sum([...received.values()]) / total);
      },
    });
}
