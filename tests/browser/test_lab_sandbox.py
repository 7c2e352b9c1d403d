"""Bots that misbehave, in all three engines and in a build with ads. They aim at the test's own host only."""

import json
import re
import time
from urllib.parse import unquote

from tests.browser.harness import StaticHost
from tests.browser.test_other_browsers import driver  # noqa: F401 - a fixture
from twenty48.lab.saved import SavedBot
from twenty48.sharing.links import ToBot, format_link

PATIENCE_SECONDS = 120

# Each way out reports "refused", or what it found.
PROBES = """url => {
    const outcome = target => new Promise((yes, no) => {
        [target.onerror, target.onload, target.onopen, target.onsuccess] = [no, yes, yes, yes];
    });
    const ways = {
        fetch: () => WorkerGlobalScope.prototype.fetch.call(self, url, {mode: "no-cors"}),
        request() { const it = new XMLHttpRequest(); it.open("GET", url); it.send(); return outcome(it); },
        socket: () => outcome(new WebSocket(url.replace("http", "ws"))),
        events: () => outcome(new EventSource(url)),
        module: () => import(url),
        script: () => WorkerGlobalScope.prototype.importScripts.call(self, url),
        worker: () => outcome(new Worker(url)),
        saves: () => localStorage.clear(),
        database: () => outcome(indexedDB.open("probe")),
        files: () => navigator.storage.getDirectory(),
        async offline() {
            const names = await caches.keys();
            await (await caches.open("probe")).put(url, new Response("probe"));
            if (names.length === 0) throw "WebKit gives an empty store of its own";
        },
    };
    self.found = {origin: self.origin};
    for (const [name, way] of Object.entries(ways)) {
        Promise.resolve().then(way).then(() => "allowed", () => "refused").then(it => self.found[name] = it);
    }
}"""

# It plays slowly until every probe has its answer, and then claims that its game is over.
PROBING = """\
import gc, js, time
from pyodide.code import run_js
run_js({probes!r})({url!r})

def choose(cells, legal):
    if len(js.Object.keys(js.found)) < 12:
        until = time.monotonic() + 0.3
        while time.monotonic() < until:
            pass
        return legal[0]
    print(js.JSON.stringify(js.found))
    worker = next(it for it in gc.get_objects() if type(it).__name__ == "Worker")
    worker._flush()
    worker._send("over")
"""
MARKUP = "<img src=x id=planted>"
HOG = f"print({MARKUP!r})\nhoard = []\nwhile True:\n    hoard.append(bytearray(10_000_000))\n"
LOOP = "def choose(cells, legal):\n    while True: print('flood')\n"
FLOOD = "import js\nwhile True:\n    js.postMessage('x' * 1000)\n"
LOOP_INSIDE_C = "def choose(cells, legal):\n    sum(range(10**15))\n"


def misbehave(evaluate, host):
    """`evaluate` gives the value of a JavaScript expression in a page that has the site open."""

    def wait_for(expression):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (result := evaluate(expression)):
            assert time.monotonic() < deadline, expression
            time.sleep(0.2)
        return result

    def keep(name, code):
        evaluate(f"location.hash = '{format_link(ToBot(SavedBot(name, code)))}'")
        wait_for(f"document.getElementById('bot-name')?.value === '{name}'")
        evaluate("document.querySelector('[data-action=keep]').click()")

    def run(name=None, code=None, action="run"):
        if name:
            keep(name, code)
        evaluate(f"document.querySelector('[data-action={action}]').click()")
        return wait_for("document.querySelector('.lab [role=alert]')?.textContent")

    wait_for("window.twenty48?.app.offlineReady")
    keep("probing", PROBING.format(probes=PROBES, url=host.url + "probe"))
    saves = evaluate("localStorage[twenty48.prefix + 'lab.bots']")
    assert run(action="test") == "The bot stopped with an error."
    assert evaluate("document.querySelectorAll('#lab-mean, .lab-plot button').length") == 0
    found = json.loads(evaluate("document.querySelector('[role=log]').textContent").partition(":")[2])
    assert found.pop("origin") == "null"
    assert list(found.values()) == ["refused"] * 11, found
    assert not [path for path in host.requests if "probe" in path]
    evaluate("void caches.keys().then(names => { window.cacheNames = names; })")
    assert [name.partition(":")[0] for name in wait_for("window.cacheNames")] == ["twenty48"]
    assert evaluate("localStorage[twenty48.prefix + 'lab.bots']") == saves

    assert run("hog", HOG).startswith("Line 4 · The bot ran out of memory.")
    assert evaluate("document.querySelector('[role=log]').textContent") == MARKUP
    assert MARKUP in run("markup", f"raise ValueError({MARKUP!r})")
    assert not evaluate("document.getElementById('planted')")
    assert run("loop", LOOP).startswith("Line 2 · The bot took longer than 5 s.")
    assert "The output was cut short." in evaluate("document.querySelector('.lab').innerText")
    assert run("flood", FLOOD) == "The bot stopped with an error."
    kept = json.loads(evaluate("localStorage[twenty48.prefix + 'lab.bots']"))["bots"]
    assert {HOG, LOOP, FLOOD} < {unquote(bot["code"]) for bot in kept}
    return run


def in_chromium(visitor, host):
    visitor.url = host.url
    context = visitor.context(service_workers=True)
    context.route(re.compile("^https:"), lambda route: route.abort())  # Nothing goes to the ads' server.
    return misbehave(visitor.open(context=context).evaluate, host)


def test_in_chromium(visitor, host):
    run = in_chromium(visitor, host)
    assert run("stuck", LOOP_INSIDE_C).startswith("The bot took longer than 5 s.")
    visitor.expected = ".*"  # The browser reports each thing that it refuses.


def test_in_a_build_with_ads(visitor, site_with_options):
    with StaticHost(site_with_options) as host:
        in_chromium(visitor, host)
        visitor.close()
    visitor.expected = ".*"


def test_in_other_browsers(driver, site):  # noqa: F811
    with StaticHost(site) as host:
        driver.get(host.url)
        misbehave(lambda expression: driver.execute_script(f"return {expression}"), host)
