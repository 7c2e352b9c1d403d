"""The page's content security policy."""

import base64
import hashlib
from collections.abc import Iterable


def content_security_policy(inline_scripts: Iterable[str], inline_style: str, *, ads: bool) -> str:
    if ads:
        # The one limit on scripts that Google supports needs a fresh nonce in each answer, and so a server.
        sources = {"object-src": ["'none'"]}
    else:
        sources = {
            "default-src": ["'none'"],
            # Pyodide does not start on 'wasm-unsafe-eval' alone. An unpacked script is imported as a blob.
            "script-src": ["'self'", "blob:", "'unsafe-eval'", *map(_allow, inline_scripts)],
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
