// The one way to download a file, for the page and the service worker alike: how long to wait, what counts
// as a failure, and when to try again.

import { ourCacheNames, storedIn } from "./stored-files.js";

// All in milliseconds.
const PATIENCE = 12_000;
const FIRST_PAUSE = 2000;
const LONGEST_PAUSE = 300_000;

/** The host answered in full, but not with the file. */
class WrongFile extends Error {}

const watchdogs = new Map();

/**
 * Resolves to the bytes of `url`, or rejects after two tries. The second passes every cache.
 * `isRight` judges the bytes, and `onProgress` hears how many have come.
 */
export async function download(url, options = {}) {
  try {
    return await attempt(url, "default", options);
  } catch (error) {
    if (error instanceof WrongFile) await dropIfDamaged(url);
    return attempt(url, "reload", options);
  }
}

/** Tries for as long as it takes. `onFailure` hears of each download that has failed. */
export async function downloadUntilDone(url, { onFailure, ...options } = {}) {
  for (let failures = 0; ; failures++) {
    try {
      return await download(url, options);
    } catch (error) {
      console.warn(error);
      onFailure?.();
    }
    await nextChance(failures);
  }
}

async function attempt(url, cache, { isRight = (bytes) => fitsItsName(url, bytes), onProgress }) {
  const control = new AbortController();
  const stopWatching = watch(() => control.abort(new Error(`${url}: no answer`)));
  try {
    const response = await fetch(url, { cache, signal: control.signal });
    if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
    const bytes = await readAll(response.body, onProgress);
    stopWatching();
    if (!(await isRight(bytes))) throw new WrongFile(`${url}: not the file that was asked for`);
    return bytes;
  } finally {
    stopWatching();
  }
}

async function readAll(body, onProgress) {
  const reader = body.getReader();
  const chunks = [];
  let length = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    length += chunk.value.length;
    renewPatience();
    onProgress?.(length);
  }
  const bytes = new Uint8Array(length);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** For what the browser downloads by itself, such as a module. It cannot be stopped, only given up on. */
export function inTime(promise, url) {
  return new Promise((resolve, reject) => {
    const stopWatching = watch(() => reject(new Error(`${url}: no answer`)));
    promise.then(resolve, reject).finally(stopWatching);
  });
}

function watch(giveUp) {
  watchdogs.set(giveUp, setTimeout(giveUp, PATIENCE));
  return () => {
    clearTimeout(watchdogs.get(giveUp));
    watchdogs.delete(giveUp);
  };
}

/** On a slow line one file may stand behind another, so none has hung while any is moving. */
function renewPatience() {
  for (const [giveUp, timer] of watchdogs) {
    clearTimeout(timer);
    watchdogs.set(giveUp, setTimeout(giveUp, PATIENCE));
  }
}

/** Resolves when the connection returns, or else after a pause that doubles with each of the `failures`. */
export function nextChance(failures) {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      removeEventListener("online", wake);
      resolve();
    };
    const timer = setTimeout(wake, Math.min(FIRST_PAUSE * 2 ** failures, LONGEST_PAUSE));
    addEventListener("online", wake);
  });
}

const fitsItsName = (url, bytes) => hasFingerprint(bytes, /\.([\da-f]{12})[./]/.exec(url)[1]);

/** Deletes each stored copy of an asset that does not match its name. A sound copy is never touched. */
export async function dropIfDamaged(url) {
  async function check(cacheName) {
    const bytes = await (await storedIn(cacheName, url))?.arrayBuffer();
    if (bytes && !(await fitsItsName(url, bytes))) await (await caches.open(cacheName)).delete(url);
  }

  if (url.startsWith("assets/")) await Promise.allSettled((await ourCacheNames().catch(() => [])).map(check));
}

/** The same sum as `fingerprint` in build/cache.py. On plain HTTP a browser offers no way to work it out. */
export async function hasFingerprint(bytes, fingerprint) {
  if (!crypto.subtle) return true;
  const digest = await crypto.subtle.digest("SHA-256", await crypto.subtle.digest("SHA-256", bytes));
  const digits = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0"));
  return digits.join("").startsWith(fingerprint);
}
