// Saves the memory of a Python that has imported the game. boot/restore.js reads the format.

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
const snapshot = pyodide.makeMemorySnapshot();
const memoryStart = snapshot.length - pyodide._module.HEAP8.length;
const header = snapshot.subarray(0, memoryStart);
const parts = [words(header.length), header, ...usedRuns(snapshot.subarray(memoryStart))];
writeFileSync(job.out, gzipSync(Buffer.concat(parts), { level: 1 }));

function words(...values) {
  return new Uint8Array(Uint32Array.from(values).buffer);
}

/** Most of the memory is blank. Yields each run of the other blocks as its offset, length and bytes. */
function* usedRuns(memory) {
  const isUsed = (offset) => memory.subarray(offset, offset + BLOCK).some(Boolean);
  for (let start = 0, end = 0; start < memory.length; start = end += BLOCK) {
    while (isUsed(end)) end += BLOCK;
    if (end > start) yield* [words(start, end - start), memory.subarray(start, end)];
  }
}
