// What the build's Node scripts share: the job on standard input, and packages from the build's cache.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

export const job = await json(process.stdin);

export const packagePath = (path) => join(job.nodeModules, path);

export const importPackage = (path) => import(pathToFileURL(packagePath(path)));

/** Starts the very Pyodide that the site ships, with `job.files` copied into its file system. */
export async function startPyodide(options = {}) {
  const { loadPyodide } = await importPackage("pyodide/pyodide.mjs");
  const pyodide = await loadPyodide({
    stdLibURL: job.stdlib,
    // Column numbers for tracebacks would be a quarter of the bytecode's download. Line numbers stay.
    env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
    stdout() {},
    ...options,
  });
  for (const [inside, outside] of Object.entries(job.files)) {
    pyodide.FS.writeFile(inside, readFileSync(outside));
  }
  return pyodide;
}

// Left to Node, an error inside Pyodide is printed with its source line, which is a megabyte long.
process.on("uncaughtException", (error) => {
  const lines = String(error.message).trim().split("\n");
  console.error(lines.slice(-4).join(" ").replace(/\s+/g, " "));
  process.exit(1);
});
