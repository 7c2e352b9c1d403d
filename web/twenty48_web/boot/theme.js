// Puts the player's theme on the page. It runs in the head, so that no frame is painted without it.

import { note } from "./notes.js";

const root = document.documentElement;

for (const [name, value] of Object.entries(note("look").attributes ?? {})) {
  if (/^data-[a-z-]+$/.test(name) && typeof value === "string") root.setAttribute(name, value);
}

function colourTheBrowser() {
  document.querySelector("meta[name=theme-color]").content = getComputedStyle(root).getPropertyValue("--page");
}

colourTheBrowser();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", colourTheBrowser);
