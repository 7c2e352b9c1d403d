// PyScript's `interpreter`. The boot script starts Pyodide without waiting for PyScript; this hands it over.

export const loadPyodide = () => window.twenty48.interpreter;
