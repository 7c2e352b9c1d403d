"""Build steps that must run on the page's own Python. node/python.mjs runs them in Pyodide."""
