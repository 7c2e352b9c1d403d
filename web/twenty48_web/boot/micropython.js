// The page's first script. It offers opening.js a MicroPython, and on a first visit starts one while the rest of the
// page is still on its way.

import { download } from "./download.js";
import { isServedFromCache } from "./stored-files.js";

const urls = document.currentScript.dataset.files.split(" ");

/** Resolves to the interpreter, or to undefined if it does not load. */
function start() {
  const [javascript, wasm] = urls.map((url) => download(url));
  const fetchWasm = async () => new Response(await wasm, { headers: { "Content-Type": "application/wasm" } });
  const loading = javascript.then((bytes) => {
    // It gets the wasm that is on its way, and no finalizers, which would run after it has been dropped.
    new Function("fetch", "FinalizationRegistry", new TextDecoder().decode(bytes))(fetchWasm, class { register() {} });
    return window.loadMicroPython();
  });
  return Promise.all([loading, wasm]).then(
    ([python]) => python,
    (error) => console.warn("The opening did not load.", error),
  );
}

const isWanted = !isServedFromCache() && /^(#?$|#(play=|game=|daily))/.test(location.hash);
window.microPython = { start, started: isWanted ? start() : null };
