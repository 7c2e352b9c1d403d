// Shows a screen that Python drew earlier, on the last visit or at build time, until Python is up.

import { draw } from "./draw.js";
import { settings, stored } from "./settings.js";

const app = document.getElementById("app");
const fragment = location.hash.slice(1);
let isPainted = false;

export function markPainted() {
  if (!isPainted) performance.mark("painted");
  isPainted = true;
}

export function paintStoredScreen(language) {
  const picture = stored(`page.picture.${fragment}`);
  const isCurrent = picture.stamp === settings.stamp && picture.language === language;
  if (!isCurrent || !Array.isArray(picture.tree)) return;
  try {
    paint(picture.tree);
  } catch (error) {
    console.warn("Ignored a damaged picture of the last screen.", error);
  }
}

/** `screens` is keyed by the start of a fragment, and by "" for Home. */
export function paintBuiltScreen(screens) {
  const fits = (key) => (key ? fragment.startsWith(key) : !fragment);
  const [longest] = Object.keys(screens).filter(fits).sort((a, b) => b.length - a.length);
  if (!isPainted && longest !== undefined) paint(screens[longest]);
}

function paint(tree) {
  draw(app, tree);
  markPainted();
}
