// Starts Pyodide from a snapshot, and loads PyScript, which then runs static/main.py.

import { letInputIn, loadOpening, pauseInPlay } from "./opening.js";
import { withoutPyScriptDatabase } from "./patches.js";
import { settings } from "./settings.js";
import { restoreOptions, startFrom } from "./snapshot.js";
import { dropSnapshot, fromHost, fromOfflineCopy, importInTime, insistOn, storedSnapshot } from "./start-files.js";
import { isServedFromCache } from "./stored-files.js";

const { python } = settings;

async function startFiles(lineIsFree) {
  const stored = storedSnapshot();
  if (isServedFromCache()) {
    const [files, snapshot] = await Promise.all([fromOfflineCopy().catch(console.warn), stored]);
    if (files && snapshot) return { ...files, getSnapshot: () => snapshot };
    loadOpening();
  }
  return fromHost(stored, lineIsFree);
}

/** No large download begins before the promise `lineIsFree` has resolved. */
export async function startPyodide(lineIsFree) {
  const files = await startFiles(lineIsFree);
  await pauseInPlay();
  try {
    const options = restoreOptions(files.getSnapshot, files.createModule, letInputIn);
    const pyodide = await startFrom({ ...files, pause: letInputIn }, python, location, options);
    delete pyodide._api.config.createPyodideModule; // It would keep the snapshot in memory.
    performance.mark("restored");
    return pyodide;
  } catch (error) {
    console.warn("There is no snapshot that restores, so Python starts from scratch.", error);
    dropSnapshot();
  }
  const pyodide = await startFrom(files, python, location, {});
  pyodide.runPython(`import sys; sys.path.append("${python.gamePath}")`);
  return pyodide;
}

export async function loadPyScript() {
  // PyScript has to be imported by its address. Downloading it first leaves a sound copy in the browser's cache.
  if (!isServedFromCache()) await insistOn(python.pyscript);
  withoutPyScriptDatabase();
  await importInTime(python.pyscript);
}
