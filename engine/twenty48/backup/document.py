"""What every backup says about itself."""

import json
from typing import Any
from zlib import crc32

KIND = "twenty48-backup"


def checksum(entries: Any) -> str:
    return f"{crc32(json.dumps(entries, sort_keys=True, separators=(',', ':')).encode()):08x}"
