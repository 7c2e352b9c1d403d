// The start's worker. It does the long tasks of a first visit, which would freeze a game under way in the page.

import { XzReadableStream } from "xz-decompress";
import { takeSnapshot } from "./snapshot.js";

const jobs = {
  // The large files travel as xz, a quarter smaller than the gzip that is the best a plain host offers.
  unpack: (packed) => new Response(new XzReadableStream(new Response(packed).body)).arrayBuffer(),
  takeSnapshot,
};

const writes = [];

async function store({ cacheName, url, type }, bytes) {
  const response = new Response(bytes, { headers: { "Content-Type": type } });
  await (await caches.open(cacheName)).put(url, response);
}

/** A job's result is also stored at `place`, for later starts. A message with no job ends the worker. */
self.onmessage = async ({ data: { job, values, place }, ports: [port] }) => {
  if (!job) return Promise.all(writes).then(() => close());
  try {
    const result = await jobs[job](...values);
    writes.push(store(place, result).catch(console.info));
    port.postMessage({ result }, [result]);
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
};
