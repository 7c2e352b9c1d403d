// Shows a screen that Python drew earlier, on the last visit or at build time, until Python is up.

import { draw } from "./draw.js";
import { note, storedText } from "./notes.js";
import { settings } from "./settings.js";

const app = document.getElementById("app");
const today = new Date().toISOString().slice(0, 10);
const fragment = location.hash === "#daily" ? `daily=${today}` : location.hash.slice(1);
let onShow = "nothing";

/** "picture" for the one that Python stored, "built" for a new player's, and "nothing" for any other. */
export const screenOnShow = () => onShow;

export function markPainted() {
  if (performance.getEntriesByName("painted").length === 0) performance.mark("painted");
}

export function paintStoredScreen(language) {
  const { stamp, language: drawnIn, until, tree } = note(`picture.${fragment}`);
  const hasExpired = typeof until === "number" && until * 1000 <= Date.now();
  if (stamp !== settings.stamp || drawnIn !== language || hasExpired || !Array.isArray(tree)) return;
  try {
    paint(tree, "picture");
  } catch (error) {
    console.warn("Ignored a damaged picture of the last screen.", error);
  }
}

/** `screens` holds the trees that `settings.firstScreens` names, and under "loading" one for any other case. */
export function paintBuiltScreen(screens) {
  if (onShow !== "nothing") return;
  const found = builtScreenFor(fragment);
  if (found && !hasSavedGame(found)) paint(screens[found.screen], "built");
  else draw(app, screens.loading);
}

const builtScreenFor = (fragment) => settings.firstScreens.find(({ pattern }) => RegExp(pattern).test(fragment));

/** A built board is empty, which a saved game must never seem to be. */
const hasSavedGame = ({ pattern, save }) => save && storedText(fragment.replace(RegExp(pattern), save)) !== null;

function paint(tree, kind) {
  draw(app, tree);
  onShow = kind;
  markPainted();
}
