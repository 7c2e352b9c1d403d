// The page's first script. On a first visit it asks for the opening's files while the rest of the page is still
// on its way. opening.js checks them.

import { isServedFromCache } from "./stored-files.js";

const bytesOf = async (url) => (await fetch(url)).arrayBuffer();

if (!isServedFromCache() && /^(#?$|#(play=|game=|daily))/.test(location.hash)) {
  window.openingFiles = document.currentScript.dataset.files.split(" ").map((url) => bytesOf(url).catch(() => null));
}
