// Runs the function `job.step` of in_pyodide.py, and saves the bytes that it returns.

import { readFileSync, writeFileSync } from "node:fs";
import { job, startPyodide } from "./job.mjs";

const pyodide = await startPyodide();
pyodide.runPython(readFileSync(job.script, "utf8"));
const result = await pyodide.globals.get(job.step)(pyodide.toPy(job.request));
writeFileSync(job.out, result.toJs());
