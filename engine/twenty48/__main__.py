"""`python -m twenty48` is the `twenty48` command."""

# The site's build imports every module of the engine, and the page has no console.
if __name__ == "__main__":
    from twenty48_console.cli import main

    raise SystemExit(main())
