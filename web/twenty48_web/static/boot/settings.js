// What the build wrote into the page, and what the game left in storage for the next start.

export const settings = JSON.parse(document.getElementById("site-settings").textContent);

// Sites under one origin share its storage, so our keys carry our path.
export const prefix = `twenty48:${new URL(".", location).pathname}:`;

/** A stored record, or an empty one if storage is blocked or holds something else. */
export function stored(key) {
  try {
    const record = JSON.parse(localStorage.getItem(prefix + key));
    return record?.v === 1 ? record : {};
  } catch {
    return {};
  }
}
