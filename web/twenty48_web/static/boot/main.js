// The boot script: paints a first screen, starts Python, and gives it `window.twenty48`.
// It holds no rule of the game. docs/startup.md describes the sequence.

import { app, isServedFromCache, keepForOffline, watchInstallOffers } from "./app.js";
import { listenToFields, write } from "./bridge.js";
import { fetchBytes, fetchOk } from "./download.js";
import { draw } from "./draw.js";
import { listenForEarlyInput, takeEarlyInput } from "./early-input.js";
import { markPainted, paintBuiltScreen, paintStoredScreen } from "./first-screen.js";
import { applyLook } from "./look.js";
import { startPyodide } from "./pyodide.js";
import { loadPyScript, prepareForPyScript } from "./pyscript.js";
import { prefix, settings } from "./settings.js";
import { discardSnapshot } from "./snapshot.js";
import { hideStatus, showTrouble, useText } from "./status.js";

// The smallest wasm module that uses both reference types and exception handling, as Pyodide does.
const WASM_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 13, 3, 1, 0, 0];

const language = applyLook();
let isReady = false;

const boot = (window.twenty48 = {
  config: JSON.stringify(settings.config),
  babel: JSON.stringify(settings.babel),
  stamp: settings.stamp,
  prefix,
  language,
  catalog: null,
  numberPatterns: null,
  interpreter: null,
  app,
  draw: (parent, treeJson) => draw(parent, JSON.parse(treeJson)),
  write,
  listenToFields,
  fetchBytes,
  takeEarlyInput,
  ready,
  fail,
});

function ready() {
  if (isReady) return;
  isReady = true;
  hideStatus();
  markPainted();
  performance.mark("playable");
  setTimeout(keepForOffline);
}

function fail(detail) {
  console.error("The game could not run.", detail);
  showTrouble("failed");
}

function failInPython(error) {
  discardSnapshot(); // In case it is to blame, the next try is an ordinary start.
  fail(error);
}

function isSupported() {
  const needed = [window.structuredClone, window.FinalizationRegistry, window.HTMLDialogElement];
  return needed.every(Boolean) && Boolean(window.WebAssembly?.validate(Uint8Array.from(WASM_PROBE)));
}

/** English is in the page, so for English this is done before it returns. */
async function openInLanguage(withScreen) {
  const url = settings.openings[language];
  const opening = url ? await (await fetchOk(url)).json() : settings.english;
  if (withScreen) paintBuiltScreen(opening.screens);
  useText(opening.text);
  boot.numberPatterns = JSON.stringify(opening.numberPatterns);
}

async function loadCatalog() {
  const url = settings.config.catalogs[language];
  if (url) boot.catalog = await fetchBytes(url);
}

async function start() {
  paintStoredScreen(language);
  const opened = openInLanguage(true);
  listenForEarlyInput();
  watchInstallOffers();
  addEventListener("error", (event) => isReady || fail(event.error));
  addEventListener("unhandledrejection", (event) => isReady || fail(event.reason));

  // On a slow line, the first screen's few kilobytes must not queue behind Python's megabytes.
  if (!isServedFromCache()) await opened;
  boot.interpreter = Promise.all([startPyodide(), opened, loadCatalog()]).then(([pyodide]) =>
    prepareForPyScript(pyodide, failInPython),
  );
  Promise.all([boot.interpreter, loadPyScript()]).catch(fail);
}

if (isSupported()) {
  start().catch(fail);
} else {
  showTrouble("too_old");
  openInLanguage(false);
}
