// Starts Pyodide, from the snapshot if one is stored, and loads PyScript, which then runs static/main.py.

import { isServedFromCache } from "./app.js";
import { withOurFiles, withoutPyScriptDatabase } from "./patches.js";
import { restoreOptions } from "./restore.js";
import { settings } from "./settings.js";
import { giveUpOnSnapshot, storedSnapshot } from "./snapshot.js";
import { importInTime, insistOn, startFiles } from "./start-files.js";

const { python } = settings;

export async function startPyodide() {
  const [files, snapshot] = await Promise.all([startFiles(), storedSnapshot()]);

  async function start(options) {
    const assets = new URL("assets/", location).href;
    const pyodide = await withOurFiles(files, () =>
      files.loader.loadPyodide({
        indexURL: assets,
        packageBaseUrl: assets,
        lockFileContents: python.lock,
        createPyodideModule: files.glue.default,
        ...options,
      }),
    );
    pyodide.FS.writeFile(python.gamePath, files.game, { canOwn: true });
    return pyodide;
  }

  if (snapshot) {
    try {
      const pyodide = await start(restoreOptions(snapshot, files.glue.default));
      delete pyodide._api.config.createPyodideModule; // It would keep the snapshot in memory.
      performance.mark("restored");
      return pyodide;
    } catch (error) {
      console.warn("The snapshot did not restore, so Python starts from scratch.", error);
      giveUpOnSnapshot();
    }
  }
  const pyodide = await start({});
  pyodide.runPython(`import sys; sys.path.append("${python.gamePath}")`);
  return pyodide;
}

export async function loadPyScript() {
  // PyScript has to be imported by its address. Downloading it first leaves a sound copy in the browser's cache.
  if (!isServedFromCache()) await insistOn(python.pyscript);
  withoutPyScriptDatabase();
  await importInTime(python.pyscript);
}
