"""The page's content security policy."""

import base64
import hashlib
from collections.abc import Iterable

_AD_ORIGINS = (
    "https://*.googlesyndication.com",
    "https://*.doubleclick.net",
    "https://*.google.com",
    "https://*.gstatic.com",
    "https://*.googleadservices.com",
    "https://*.adtrafficquality.google",
)


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def content_security_policy(inline_scripts: Iterable[str], inline_style: str, *, ads: bool) -> str:
    sources = {
        "default-src": ["'none'"],
        # Pyodide does not start on 'wasm-unsafe-eval' alone.
        "script-src": ["'self'", "'unsafe-eval'", *map(_allow, inline_scripts)],
        "style-src": [_allow(inline_style)],
        "connect-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "font-src": ["'self'"],
        "manifest-src": ["'self'"],
        "worker-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'none'"],
    }
    if ads:
        for directive in ("script-src", "connect-src", "img-src", "font-src", "frame-src", "media-src"):
            sources.setdefault(directive, []).extend(_AD_ORIGINS)
        # Google's script styles its own overlay, and a hash in the list would cancel 'unsafe-inline'.
        sources["style-src"] = ["'unsafe-inline'", "https://fonts.googleapis.com"]
    return "; ".join(f"{directive} {' '.join(allowed)}" for directive, allowed in sources.items())


def _allow(inline: str) -> str:
    return f"'{integrity(inline.encode())}'"
