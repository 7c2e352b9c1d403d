"""`python -m twenty48_console` is the `twenty48` command."""

from twenty48_console.cli import main

raise SystemExit(main())
