"""The opening: MicroPython plays a game's first moves while Pyodide is on its way. See docs/startup.md."""
