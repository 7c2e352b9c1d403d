// Each crossing between Python and the browser is dear, and dearest with an object. So on the way of a move,
// plain values cross, many at a time.

import { setAttribute } from "./draw.js";
import { startMotion, stopMotion, tidyMotions } from "./motion.js";

/** Calls `handler` with the event's `fields`, such as "target.type". A true result prevents the default. */
export function listenToFields(target, type, fields, handler, passive) {
  const paths = fields.split(" ").map((field) => field.split("."));
  const listener = (event) => {
    const values = paths.map((path) => path.reduce((owner, name) => owner?.[name], event));
    if (handler(...values)) event.preventDefault();
  };
  target.addEventListener(type, listener, { passive });
}

// Chromium takes a quick swipe for a fling, and spends the next tap on stopping it. A `pointermove` whose default was
// prevented has made a move, so the rest of that touch is kept from the browser. The event is kept and read later, since
// the opening's listener runs after this one.
let latestMove = null;
addEventListener("pointerdown", () => (latestMove = null));
addEventListener("pointermove", (event) => (latestMove = latestMove?.defaultPrevented ? latestMove : event));
const preventFling = (event) => latestMove?.defaultPrevented && event.cancelable && event.preventDefault();
document.getElementById("app").addEventListener("touchmove", preventFling, { passive: false });

/** `changesJson` is a flat list of triples: an index into `nodes`, an attribute, "text" or "motion", and its value. */
export function write(nodes, changesJson) {
  const changes = JSON.parse(changesJson);
  for (let at = 0; at < changes.length; at += 3) {
    const [node, name, value] = [nodes[changes[at]], changes[at + 1], changes[at + 2]];
    if (name === "text") setText(node, value);
    else if (name !== "motion") setAttribute(node, name, value);
    else if (value) startMotion(node, ...value);
    else stopMotion(node);
  }
  tidyMotions();
}

const announcer = document.getElementById("announcer");

/** Has a screen reader say `words`. It would pass over a live region whose text has not changed. */
export const speak = (words) => setText(announcer, words === announcer.textContent ? `${words}\u00a0` : words);

// A text node that is kept keeps its box in the layout too.
function setText(element, text) {
  if (element.firstChild) element.firstChild.data = text;
  else element.textContent = text;
}
