"""The site's files, named by their contents so that no cache can ever hold a stale one."""

from pathlib import PurePosixPath

from twenty48_web.site.archives import Files
from twenty48_web.site.cache import fingerprint

FOLDER = "assets"


class Assets:
    def __init__(self) -> None:
        self.files: Files = {}

    def add(self, name: str, data: bytes, version: str | None = None) -> str:
        """Returns the file's URL, relative to the page."""
        path = PurePosixPath(name)
        url = f"{FOLDER}/{path.with_stem(f'{path.stem}.{version or fingerprint(data)}')}"
        self.files[url] = data
        return url

    def add_folder(self, name: str, files: Files) -> str:
        """For files that must keep their names. Returns the folder's URL, which ends in a slash."""
        url = f"{FOLDER}/{name}.{fingerprint(*files, *files.values())}/"
        self.files |= {url + file_name: data for file_name, data in files.items()}
        return url
