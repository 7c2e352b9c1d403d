"""The site's files, named by their contents so that no cache can ever hold a stale one."""

import lzma
from pathlib import Path, PurePosixPath

from twenty48_web.build.cache import cached, fingerprint
from twenty48_web.build.files import Files

FOLDER = "assets"

# Spelled out because the system's own table differs from one machine to the next.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


def content_type(url: str) -> str:
    return _TYPES.get(PurePosixPath(url).suffix, "application/octet-stream")


class Assets:
    def __init__(self) -> None:
        self.files: Files = {}
        self.packed: dict[str, str] = {}
        """For each file that has a copy packed with xz, that copy's URL."""

    def add(self, name: str, data: bytes) -> str:
        """Returns the file's URL, relative to the page. A download is checked against the hash in it."""
        path = PurePosixPath(name)
        url = f"{FOLDER}/{path.with_stem(f'{path.stem}.{fingerprint(data)}')}"
        self.files[url] = data
        return url

    def add_in_folder(self, folder: str, name: str, data: bytes) -> str:
        """For a file that must keep its name. The folder carries the hash."""
        url = f"{FOLDER}/{folder}.{fingerprint(data)}/{name}"
        self.files[url] = data
        return url

    def add_packed(self, name: str, data: bytes) -> dict[str, object]:
        """Adds the file, and a copy of it that is quicker to download. Returns what the boot script needs."""
        url, packed = self.add(name, data), _xz(name, data)
        self.packed[url] = self.add(f"{name}.xz", packed)
        return {"url": url, "type": content_type(url), "packed": self.packed[url], "packedSize": len(packed)}


def _xz(name: str, data: bytes) -> bytes:
    def make(folder: Path) -> None:
        (folder / "packed.xz").write_bytes(lzma.compress(data, check=lzma.CHECK_CRC32))

    return (cached(f"xz/{name}", [data], make) / "packed.xz").read_bytes()
