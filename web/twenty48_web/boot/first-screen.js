// Shows a screen that Python drew earlier, on the last visit or at build time, until Python is up.

import { draw } from "./draw.js";
import { note, storedText } from "./notes.js";
import { settings } from "./settings.js";
import { mended } from "./spoiled-links.js";

if (mended(location.href)) history.replaceState(null, "", mended(location.href));

const app = document.getElementById("app");
const today = new Date().toISOString().slice(0, 10);
// The parameters that may follow make no difference to a first screen.
const fragment = location.hash.slice(1).split(/[&?]/)[0].replace(/^daily$/, `daily=${today}`);
const builtScreen = settings.firstScreens.find(({ pattern }) => RegExp(pattern).test(fragment));
let onShow = "nothing";

const tiles = () => Array.from(app.querySelectorAll("[role=gridcell]"), (cell) => cell.dataset.value).join();

/** Notes what is on show. The function returned says, once Python has drawn, whether that was the truth. */
export function witness() {
  const [kind, tilesSeen] = [onShow, tiles()];
  return () => kind !== "nothing" && tilesSeen === tiles();
}

export function markPainted() {
  if (performance.getEntriesByName("painted").length === 0) performance.mark("painted");
}

export function paintStoredScreen(language) {
  const { stamp, language: drawnIn, tree } = note(`picture.${fragment}`);
  if (stamp !== settings.stamp || drawnIn !== language || !Array.isArray(tree)) return;
  try {
    paint(tree, "picture");
  } catch (error) {
    console.warn("Ignored a damaged picture of the last screen.", error);
  }
}

/** `screens` holds the trees that `settings.firstScreens` names, and under "loading" one for any other case. */
export function paintBuiltScreen(screens) {
  if (onShow !== "nothing") return;
  if (builtScreen && !hasSavedGame(builtScreen)) paint(screens[builtScreen.screen], "built");
  else draw(app, screens.loading);
}

/** A built board is empty, which a saved game must never seem to be. */
const hasSavedGame = ({ pattern, save }) => save && storedText(fragment.replace(RegExp(pattern), save)) !== null;

function paint(tree, kind) {
  draw(app, tree);
  onShow = kind;
  markPainted();
}
