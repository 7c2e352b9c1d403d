"""One module for each job of the `twenty48` command, imported only when that job is asked for."""
