"""The page's content security policy."""

import base64
import hashlib
from collections.abc import Iterable


def content_security_policy(inline_scripts: Iterable[str], inline_style: str, *, ads: bool) -> str:
    # Pyodide does not start on 'wasm-unsafe-eval' alone. A script that was unpacked is imported as a blob.
    scripts = ["'self'", "blob:", "'unsafe-eval'", *map(_allow, inline_scripts)]
    if ads:
        # Google's hosts change, so it supports no list of them, and no limit on anything but scripts.
        sources = {"script-src": [*scripts, "'strict-dynamic'", "https:"], "object-src": ["'none'"]}
    else:
        sources = {
            "default-src": ["'none'"],
            "script-src": scripts,
            "style-src": [_allow(inline_style)],
            "connect-src": ["'self'"],
            "img-src": ["'self'", "data:"],
            "font-src": ["'self'"],
            "manifest-src": ["'self'"],
            "worker-src": ["'self'"],
            "form-action": ["'none'"],
        }
    sources["base-uri"] = ["'none'"]
    return "; ".join(f"{directive} {' '.join(allowed)}" for directive, allowed in sources.items())


def _allow(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"
