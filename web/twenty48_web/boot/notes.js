// What the game left in localStorage for the next start.

import { prefix } from "./stored-files.js";

/** A stored text, or null if there is none or storage is blocked. */
export function storedText(key) {
  try {
    return localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

/** A note of Python's, or an empty one if storage holds something else. */
export function note(name) {
  try {
    const content = JSON.parse(storedText(`page.${name}`));
    return content?.v === 1 ? content : {};
  } catch {
    return {};
  }
}
