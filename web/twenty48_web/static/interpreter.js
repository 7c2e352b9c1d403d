// The build bundles this with PyScript's core, and names the result as PyScript's `interpreter` too.
// The boot script starts Pyodide without waiting for PyScript, and this hands it over.

import "@pyscript/core/js";

export const loadPyodide = () => window.twenty48.interpreter;
