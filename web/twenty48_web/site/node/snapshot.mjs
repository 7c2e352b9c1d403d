// Saves the memory of a Python that has imported the game. static/boot/snapshot.js reads the format.

import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { job, startPyodide } from "./job.mjs";

const BLOCK = 4096;

const pyodide = await startPyodide({ _makeSnapshot: true });
pyodide.runPython(`
import gc, importlib, sys
sys.path.append(${JSON.stringify(job.gamePath)})
for name in ${JSON.stringify(job.modules)}:
    importlib.import_module(name)
gc.collect()
gc.freeze()  # All of this lives as long as the page does, so no collection need look at it again.
`);
writeFileSync(job.out, gzipSync(withoutZeros(pyodide.makeMemorySnapshot())));

/** Most of the memory is blank. Keeps its size, then each run of used blocks as offset, length, bytes. */
function withoutZeros(memory) {
  const words = (...values) => new Uint8Array(Uint32Array.from(values).buffer);
  const isUsed = (offset) => memory.subarray(offset, offset + BLOCK).some(Boolean);
  const parts = [words(memory.length)];
  for (let start = 0; start < memory.length; start += BLOCK) {
    let end = start;
    while (isUsed(end)) end += BLOCK;
    const run = memory.subarray(start, end);
    if (run.length) parts.push(words(start, run.length), run);
    start = end;
  }
  return Buffer.concat(parts);
}
