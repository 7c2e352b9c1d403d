"""The pages that the start-up benchmark compares ours with. Each is written into a folder."""

import hashlib
import json
import shutil
from pathlib import Path

from twenty48_web.build.tools import node_modules, wheel

REGISTER_WORKER = '<script>navigator.serviceWorker.register("sw.js")</script>'
CACHE_FIRST_WORKER = """
addEventListener("activate", event => event.waitUntil(clients.claim()));
addEventListener("fetch", event => event.respondWith((async () => {
    const cached = await caches.match(event.request);
    if (cached) return cached;
    const response = await fetch(event.request);
    await (await caches.open("all")).put(event.request, response.clone());
    return response;
})()));
"""
MARK_FIRST_TILES = """<script>
new MutationObserver((_, observer) => {
    performance.mark("painted");
    performance.mark("playable");
    observer.disconnect();
}).observe(document.querySelector(".tile-container"), {childList: true});
</script>"""


def write_stock_page(folder: Path) -> None:
    """Self-hosted PyScript and Pyodide with the full Babel wheel, and no game."""
    shutil.copytree(node_modules() / "@pyscript" / "core" / "dist", folder / "pyscript")
    shutil.copytree(node_modules() / "pyodide", folder / "pyodide")
    shutil.copy(wheel("micropip"), folder / "pyodide")
    shutil.copy(wheel("babel"), folder)

    # The lock file expects Pyodide's own build of micropip, which npm does not carry.
    lock_file = folder / "pyodide" / "pyodide-lock.json"
    lock = json.loads(lock_file.read_bytes())
    lock["packages"]["micropip"]["sha256"] = hashlib.sha256(wheel("micropip").read_bytes()).hexdigest()
    lock_file.write_text(json.dumps(lock))

    config = {
        "interpreter": "./pyodide/pyodide.mjs",
        "packages": [f"./{wheel('babel').name}"],
    }
    (folder / "sw.js").write_text(CACHE_FIRST_WORKER)
    (folder / "index.html").write_text(f"""<!doctype html>{REGISTER_WORKER}
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{json.dumps(config)}'>
import babel.numbers
from pyscript import window
babel.numbers.format_decimal(2048, locale="en")
window.performance.mark("painted")
window.performance.mark("playable")
</script>""")


def write_original(checkout: Path, folder: Path) -> None:
    shutil.copytree(checkout, folder, ignore=shutil.ignore_patterns(".git"))
    page = folder / "index.html"
    html = page.read_text(encoding="utf-8")
    page.write_text(html.replace("<script", REGISTER_WORKER + MARK_FIRST_TILES + "<script", 1), "utf-8")
    (folder / "sw.js").write_text(CACHE_FIRST_WORKER)
