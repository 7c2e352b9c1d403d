// Loads PyScript, which then runs the page's <script type="py">, and spares it the work it need not do.

import { borrow } from "./borrow.js";
import { settings } from "./settings.js";

// How the code begins with which PyScript writes out its Python package, to be compiled at every start.
const PACKAGE_INSTALLER = "import os as _os\n";

export function loadPyScript() {
  // PyScript opens a database of packages, and never starts if it cannot. We keep nothing there.
  addEventListener("py:ready", borrow(window, "indexedDB", emptyDatabases), { once: true });
  stopItsWatchersWhenReady();

  return Promise.all(settings.python.pyscript.map((url) => import(new URL(url, location).href)));
}

/** Makes `pyodide` use our bytecode of PyScript's package, and report errors, which PyScript only logs. */
export function prepareForPyScript(pyodide, onError) {
  const { runPython } = pyodide;
  const run = (code, options) => {
    try {
      return code.startsWith(PACKAGE_INSTALLER) ? undefined : runPython(code, options);
    } catch (error) {
      return onError(error);
    }
  };
  borrow(pyodide, "runPython", run);
  return pyodide;
}

/** PyScript goes through every change to the page, in search of more scripts. Ours has only the one. */
function stopItsWatchersWhenReady() {
  const watchers = [];
  const { observe } = MutationObserver.prototype;
  const giveBack = borrow(MutationObserver.prototype, "observe", function (target, options) {
    // A host may have added a script of its own, whose watchers are not ours to stop.
    const { stack = "" } = new Error();
    if (settings.python.pyscript.some((url) => stack.includes(url))) watchers.push(this);
    observe.call(this, target, options);
  });
  const stop = () => {
    giveBack();
    watchers.forEach((watcher) => watcher.disconnect());
  };
  addEventListener("py:ready", stop, { once: true });
}

function succeed(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}

const emptyStore = { getAllKeys: () => succeed([]) };
const emptyDatabase = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };
const emptyDatabases = { open: () => succeed(emptyDatabase) };
