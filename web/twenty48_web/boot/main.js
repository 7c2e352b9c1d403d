// The boot script: paints a first screen, starts Python, and gives it `window.twenty48`.
// It holds no rule of the game. docs/startup.md describes the sequence.

import { requestAd } from "./ads.js";
import { app, keepForOffline, watchInstallOffers } from "./app.js";
import { listenToFields, speak, write } from "./bridge.js";
import { download, downloadUntilDone } from "./download.js";
import { draw } from "./draw.js";
import { markPainted } from "./first-screen.js";
import { loadLab } from "./lab.js";
import { applyLanguage } from "./language.js";
import { endOpening, loadOpening, pauseInPlay, repeatWaitingTaps, showFirstScreen } from "./opening.js";
import { prepareForPyScript } from "./patches.js";
import { loadPyScript, startPyodide } from "./pyodide.js";
import { settings } from "./settings.js";
import { dropDamagedFiles, dropSnapshot, insistOn } from "./start-files.js";
import { hideStatus, showTrouble, useText } from "./status.js";
import { isServedFromCache, prefix } from "./stored-files.js";

// The smallest wasm module that uses both reference types and exception handling, as Pyodide does.
const WASM_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 13, 3, 1, 0, 0];
const MOST_HEAD_START = 5000; // Milliseconds.

const language = applyLanguage();
let isReady = false;

const boot = {
  config: JSON.stringify(settings.config),
  babel: JSON.stringify(settings.babel),
  stamp: settings.stamp,
  prefix,
  language,
  catalog: null,
  formats: null,
  interpreter: null,
  app,
  ads: { request: requestAd },
  draw: (parent, treeJson) => draw(parent, JSON.parse(treeJson)),
  write,
  speak,
  listenToFields,
  fetchBytes: download,
  fetchUntilDone: downloadUntilDone,
  endOpening,
  loadLab,
  ready,
  fail,
};
window.twenty48 = boot;

function ready() {
  if (isReady) return;
  isReady = true;
  hideStatus();
  markPainted();
  performance.mark("playable");
  setTimeout(repeatWaitingTaps);
  setTimeout(keepForOffline);
}

async function fail(detail) {
  console.error("The game could not run.", detail);
  await dropDamagedFiles();
  showTrouble("failed", { final: true });
}

async function failInPython(error) {
  await dropSnapshot(); // It may be to blame.
  fail(error);
}

/** The name of the message that says why the game cannot run here, if it cannot. */
function obstacle() {
  const needed = [window.structuredClone, window.FinalizationRegistry, window.HTMLDialogElement];
  if (!needed.every(Boolean)) return "too_old";
  // A browser that has all of those had WebAssembly too, until it was switched off.
  if (!window.WebAssembly) return "no_wasm";
  return WebAssembly.validate(Uint8Array.from(WASM_PROBE)) ? null : "too_old";
}

/** What build/translations.py made for the language: a promise, but for English, which is in the page. */
function builtParts(get) {
  function use(parts) {
    useText(parts.text);
    boot.formats = JSON.stringify(parts.formats);
    return parts;
  }

  const url = settings.languages[language];
  return url ? get(url).then((bytes) => use(JSON.parse(new TextDecoder().decode(bytes)))) : use(settings.english);
}

async function loadCatalog() {
  const url = settings.config.catalogs[language];
  if (url) boot.catalog = await insistOn(url);
}

async function start() {
  const shown = showFirstScreen(language, builtParts(insistOn));
  watchInstallOffers();
  addEventListener("error", (event) => isReady || fail(event.error));
  addEventListener("unhandledrejection", (event) => isReady || fail(event.reason));

  // On a slow line, the first screen and the opening must not queue behind Pyodide's megabytes.
  const headStart = () => Promise.race([loadOpening(), new Promise((resolve) => setTimeout(resolve, MOST_HEAD_START))]);
  const lineIsFree = Promise.all([window.microPython.started && headStart(), isServedFromCache() || shown]);
  const loaded = [startPyodide(lineIsFree), lineIsFree.then(loadPyScript), shown, lineIsFree.then(loadCatalog)];
  boot.interpreter = Promise.all(loaded).then(async ([pyodide]) => {
    await pauseInPlay();
    return prepareForPyScript(pyodide, failInPython);
  });
  await boot.interpreter;
}

if (obstacle()) {
  showTrouble(obstacle(), { final: true });
  Promise.resolve(builtParts(download)).catch(console.warn);
} else {
  start().catch(fail);
}
