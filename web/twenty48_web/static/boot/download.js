// Fetching, with a refusal treated as an error and progress for the large files.

import { showProgress, showTrouble, showWaking } from "./status.js";

const QUICK_ENOUGH = 300; // Milliseconds. A download that is over by then shows no progress bar.
const STALLED = 30_000;

export async function fetchOk(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

export const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

export const fetchBytes = async (url) => bytesOf(await fetchOk(url));

/** Follows the downloads of `files`, each {url, size}, whose `responses` are still unread. */
export async function showDownload(files, responses) {
  // Content-Length is of no use here: it counts compressed bytes, and the stream yields plain ones.
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const began = performance.now();
  let received = 0;
  let watchdog;

  function advance(count) {
    received += count;
    if (performance.now() - began > QUICK_ENOUGH) showProgress(received / total);
    clearTimeout(watchdog);
    watchdog = setTimeout(showTrouble, STALLED, "failed");
  }

  async function follow(response) {
    const reader = (await response).clone().body.getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      advance(chunk.value.length);
    }
  }

  advance(0);
  try {
    await Promise.all(responses.map(follow));
    showWaking();
  } finally {
    clearTimeout(watchdog);
  }
}
