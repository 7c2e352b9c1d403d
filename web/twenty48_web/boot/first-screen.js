// Shows a screen that Python drew earlier, on the last visit or at build time, until Python is up.

import { draw } from "./draw.js";
import { note, storedText } from "./notes.js";
import { settings } from "./settings.js";
import { mended } from "./spoiled-links.js";

if (mended(location.href)) history.replaceState(null, "", mended(location.href));

const app = document.getElementById("app");

export function markPainted() {
  if (performance.getEntriesByName("painted").length === 0) performance.mark("painted");
}

/** The rule of build/first_screens.py that fits `fragment`, with its values filled in, or undefined. */
export function ruleFor(fragment) {
  const today = new Date().toISOString().slice(0, 10);
  const start = fragment.split(/[&?]/)[0].replace(/^daily$/, `daily=${today}`);
  const { pattern, ...values } = settings.firstScreens.find((rule) => RegExp(rule.pattern).test(start)) ?? {};
  const filled = Object.entries(values).map(([name, value]) => [name, start.replace(RegExp(pattern), value)]);
  return pattern && Object.fromEntries(filled);
}

export const hasSavedGame = (rule) => Boolean(rule.save) && storedText(rule.save) !== null;

/** Paints the screen that Python cached for `rule` in this language. Returns its note, if there is one. */
export function paintCachedScreen(rule, language) {
  const cached = rule ? note(`picture.${rule.link}`) : {};
  if (cached.stamp !== settings.stamp || cached.language !== language || !Array.isArray(cached.tree)) return undefined;
  try {
    paint(cached.tree);
    return cached;
  } catch (error) {
    console.warn("Ignored a damaged screen in the cache.", error);
    return undefined;
  }
}

export function paint(tree) {
  draw(app, tree);
  markPainted();
}
