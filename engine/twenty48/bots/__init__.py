"""Running a bot, a function `choose(cells, legal)`, for the command, `bench()` and the page's lab alike.

Nothing here starts a process or enforces a time limit, since Pyodide has no way to. The front ends do that.
"""
