// The lab's script, which boot/lab.js loads. browser/lab.py is its Python face.

import { Editor } from "./editor.js";
import { Sandbox } from "./sandbox.js";

// The build fills these in: style.css, and the names that the editor completes.
const { css, names } = __PARTS__;

/** `python` is all that a sandbox needs to start. `storeSnapshot` keeps its snapshot for a later visit. */
export function createLab(python, storeSnapshot) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

  let sandbox = null;
  let isUsed = false;
  let hasWeights = false;
  let queue = Promise.resolve();

  // Python may give up on a call and make the next. Each still has to find the sandbox as the last one left it.
  const inOrder = (work) => (...values) => (queue = queue.catch(console.warn).then(() => work(...values)));

  function keepSnapshot(snapshot) {
    python.snapshot = snapshot;
    storeSnapshot(snapshot);
  }

  function renew() {
    sandbox?.end();
    [sandbox, isUsed, hasWeights] = [new Sandbox(python, keepSnapshot), false, false];
  }

  async function stop() {
    const isStuck = sandbox && !(await sandbox.settles());
    if (isStuck && sandbox) renew(); // The lab may have been left meanwhile.
  }

  function close() {
    sandbox?.end();
    sandbox = null;
  }

  renew(); // Python starts there while the page is still importing the screen.
  return {
    editor: new Editor(names, close),
    /** No bot shares a worker with another, which it could spy on or spoil. */
    prepare: inOrder(() => (!sandbox || isUsed) && renew()),
    stop: inOrder(stop),
    /** Resolves to false if this browser cannot make a sandbox. */
    begin: inOrder(async (request, weightsUrl) => {
      await (sandbox ? stop() : renew());
      const own = sandbox;
      await own.started();
      if (weightsUrl && !hasWeights) own.addWeights(await window.twenty48.fetchBytes(weightsUrl));
      [isUsed, hasWeights] = [true, hasWeights || Boolean(weightsUrl)];
      own.ask(request);
      return !own.hasEnded;
    }),
    take: inOrder(async () => JSON.stringify((await sandbox?.take()) ?? [])),
  };
}
