// The start's worker. It does the long tasks of a first visit, which would freeze a game under way in the page.

import { XzReadableStream } from "xz-decompress";
import { takeSnapshot } from "./snapshot.js";

const jobs = {
  // The large files travel as xz, a quarter smaller than the gzip that is the best a plain host offers.
  unpack: (packed) => new Response(new XzReadableStream(new Response(packed).body)).arrayBuffer(),
  takeSnapshot,
};

self.onmessage = async ({ data: { job, values }, ports: [port] }) => {
  try {
    const result = await jobs[job](...values);
    // The page stores the blob, and would take long to copy the bytes itself. WebKit loses what this worker stores.
    port.postMessage({ result, blob: new Blob([result]) }, [result]);
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
};
