// The boot script: paints a first screen, starts Python, and gives it `window.twenty48`.
// It holds no rule of the game. docs/startup.md describes the sequence.

import { requestAd } from "./ads.js";
import { app, isServedFromCache, keepForOffline, watchInstallOffers } from "./app.js";
import { listenToFields, write } from "./bridge.js";
import { download, downloadUntilDone } from "./download.js";
import { draw } from "./draw.js";
import { listenForEarlyInput, takeEarlyInput } from "./early-input.js";
import { markPainted, paintBuiltScreen, paintStoredScreen } from "./first-screen.js";
import { loadLab } from "./lab.js";
import { applyLanguage } from "./language.js";
import { prepareForPyScript } from "./patches.js";
import { loadPyScript, startPyodide } from "./pyodide.js";
import { settings } from "./settings.js";
import { giveUpOnSnapshot } from "./snapshot.js";
import { dropDamagedFiles, insistOn } from "./start-files.js";
import { hideStatus, showTrouble, useText } from "./status.js";
import { prefix } from "./stored-files.js";

// The smallest wasm module that uses both reference types and exception handling, as Pyodide does.
const WASM_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 13, 3, 1, 0, 0];

const language = applyLanguage();
let isReady = false;

const boot = {
  config: JSON.stringify(settings.config),
  babel: JSON.stringify(settings.babel),
  stamp: settings.stamp,
  prefix,
  language,
  catalog: null,
  numberPatterns: null,
  interpreter: null,
  app,
  ads: { request: requestAd },
  draw: (parent, treeJson) => draw(parent, JSON.parse(treeJson)),
  write,
  listenToFields,
  fetchBytes: download,
  fetchUntilDone: downloadUntilDone,
  loadLab,
  takeEarlyInput,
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
  setTimeout(keepForOffline);
}

async function fail(detail) {
  console.error("The game could not run.", detail);
  await dropDamagedFiles();
  showTrouble("failed");
}

async function failInPython(error) {
  await giveUpOnSnapshot(); // In case it is to blame, the next try is an ordinary start.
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

/** English is in the page, so for English this is done before it returns. */
async function openInLanguage(get, paint) {
  const url = settings.openings[language];
  const opening = url ? JSON.parse(new TextDecoder().decode(await get(url))) : settings.english;
  paint?.(opening.screens);
  useText(opening.text);
  boot.numberPatterns = JSON.stringify(opening.numberPatterns);
}

async function loadCatalog() {
  const url = settings.config.catalogs[language];
  if (url) boot.catalog = await insistOn(url);
}

async function start() {
  paintStoredScreen(language);
  const opened = openInLanguage(insistOn, paintBuiltScreen);
  listenForEarlyInput();
  watchInstallOffers();
  addEventListener("error", (event) => isReady || fail(event.error));
  addEventListener("unhandledrejection", (event) => isReady || fail(event.reason));

  // On a slow line, the first screen's few kilobytes must not queue behind Python's megabytes.
  if (!isServedFromCache()) await opened;
  boot.interpreter = Promise.all([startPyodide(), opened, loadCatalog()]).then(([pyodide]) =>
    prepareForPyScript(pyodide, failInPython),
  );
  await Promise.all([boot.interpreter, loadPyScript()]);
}

if (obstacle()) {
  showTrouble(obstacle());
  openInLanguage(download).catch(console.warn);
} else {
  start().catch(fail);
}
