"""Makes an archive of bytecode importable. The build does the same before it takes the snapshot."""

import sys
from collections.abc import Iterable
from importlib import import_module


def is_mounted(path: str) -> bool:
    return path in sys.path


def mount(path: str, split_packages: Iterable[str]) -> None:
    """`split_packages` began in an earlier archive, and have more modules in this one."""
    if not is_mounted(path):
        sys.path.append(path)
        for package in split_packages:
            import_module(package).__path__.append(f"{path}/{package.replace('.', '/')}")
