// Each crossing between Python and the browser is dear, and dearest with an object. So on the way of a move,
// plain values cross, many at a time.

import { setAttribute } from "./draw.js";

/** Calls `handler` with the event's `fields`, such as "target.type". A true result prevents the default. */
export function listenToFields(target, type, fields, handler, passive) {
  const paths = fields.split(" ").map((field) => field.split("."));
  const listener = (event) => {
    const values = paths.map((path) => path.reduce((owner, name) => owner?.[name], event));
    if (handler(...values)) event.preventDefault();
  };
  target.addEventListener(type, listener, { passive });
}

/** `changesJson` is a flat list of triples: an index into `nodes`, an attribute or "text", and its value. */
export function write(nodes, changesJson) {
  const changes = JSON.parse(changesJson);
  for (let at = 0; at < changes.length; at += 3) {
    const node = nodes[changes[at]];
    if (changes[at + 1] === "text") node.textContent = changes[at + 2];
    else setAttribute(node, changes[at + 1], changes[at + 2]);
  }
}
