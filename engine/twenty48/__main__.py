"""`python -m twenty48` is the `twenty48` command."""

from twenty48_console.cli import main

raise SystemExit(main())
