// Puts the player's language on the page before the first screen is drawn.

import { note } from "./notes.js";
import { settings } from "./settings.js";

const aliases = new Map(Object.entries(settings.aliases));

/** Returns the code of the language chosen. */
export function applyLanguage() {
  const chosen = note("look").language;
  const language = Object.values(settings.aliases).includes(chosen) ? chosen : browserLanguage();
  document.documentElement.lang = language;
  document.documentElement.dir = settings.rightToLeft.includes(language) ? "rtl" : "ltr";
  return language;
}

function browserLanguage() {
  for (const tag of navigator.languages?.length ? navigator.languages : [navigator.language ?? ""]) {
    for (const subtags = tag.toLowerCase().split(/[-_]/); subtags.length; subtags.pop()) {
      if (aliases.has(subtags.join("-"))) return aliases.get(subtags.join("-"));
    }
  }
  return "en";
}
