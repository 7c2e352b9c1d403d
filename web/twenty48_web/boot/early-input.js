// Notes what the player does before Python is up. What any of it means is for Python to say.

import { witness } from "./first-screen.js";

const MOST_KEPT = 12;
const CONTROL = "a, button, input, select, textarea, [data-action]";
const LONGEST_TAP = 10; // pixels

const inputs = [];
let press = null;

function keep(input) {
  if (inputs.length < MOST_KEPT) inputs.push({ ...input, wasTrue: witness() });
}

const listeners = {
  keydown({ key, code, repeat, ctrlKey, altKey, metaKey }) {
    if (!(repeat || ctrlKey || altKey || metaKey)) keep({ kind: "key", key, code });
  },
  pointerdown(event) {
    press = event.isPrimary && event.button === 0 && !event.target.closest(CONTROL) ? event : null;
  },
  pointerup(event) {
    if (press?.pointerId !== event.pointerId) return;
    const dx = event.clientX - press.clientX;
    const dy = event.clientY - press.clientY;
    if (Math.hypot(dx, dy) > LONGEST_TAP) keep({ kind: "swipe", dx, dy });
    press = null;
  },
  click(event) {
    const control = event.target.closest('[data-action], a[href^="#"]');
    if (!control || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { action, value = "" } = control.dataset;
    keep(action ? { kind: "tap", action, value } : { kind: "link", href: control.getAttribute("href") });
  },
};

export function listenForEarlyInput() {
  for (const type in listeners) addEventListener(type, listeners[type]);
}

/** Each input has its `kind`, and says whether it was made on the screen that Python has now drawn. */
export function takeEarlyInput() {
  for (const type in listeners) removeEventListener(type, listeners[type]);
  return JSON.stringify(inputs.splice(0).map((input) => ({ ...input, sawThisScreen: input.wasTrue() })));
}
