// The page's notes in localStorage, which lie beside the profile.

import { prefix } from "./stored-files.js";

/** A stored text, or null if there is none or storage is blocked. */
export function storedText(key) {
  try {
    return localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

const unsaved = new Map();

/** A note, or an empty one if storage holds something else. */
export function note(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    const content = JSON.parse(storedText(`page.${name}`));
    return content?.v === 1 ? content : {};
  } catch {
    return {};
  }
}

/** If storage is full or blocked, the note lasts as long as the page. */
export function writeNote(name, content) {
  try {
    localStorage.setItem(`${prefix}page.${name}`, JSON.stringify({ v: 1, ...content }));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, content);
  }
}
