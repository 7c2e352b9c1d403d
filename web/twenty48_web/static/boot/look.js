// Puts the player's theme and language on the page before anything is painted.

import { settings, stored } from "./settings.js";

const has = (object, key) => Object.prototype.hasOwnProperty.call(object, key);

/** Returns the code of the language chosen. */
export function applyLook() {
  const look = stored("page.look");
  const root = document.documentElement;
  for (const [name, value] of Object.entries(look.attributes ?? {})) {
    if (/^data-[a-z-]+$/.test(name) && typeof value === "string") root.setAttribute(name, value);
  }
  if (typeof look.themeColor === "string") {
    document.querySelector("meta[name=theme-color]").content = look.themeColor;
  }

  const isKnown = Object.values(settings.aliases).includes(look.language);
  const language = isKnown ? look.language : browserLanguage();
  root.lang = language;
  root.dir = settings.rightToLeft.includes(language) ? "rtl" : "ltr";
  return language;
}

function browserLanguage() {
  for (const tag of navigator.languages?.length ? navigator.languages : [navigator.language ?? ""]) {
    for (const subtags = tag.toLowerCase().split(/[-_]/); subtags.length; subtags.pop()) {
      if (has(settings.aliases, subtags.join("-"))) return settings.aliases[subtags.join("-")];
    }
  }
  return "en";
}
