// Answers the player until Pyodide is up. It moves between the first screens, and hands keys and swipes to
// opening/game.py, which runs in MicroPython. What a key means and what a move does are for Python to say.

import { speak } from "./bridge.js";
import { draw, patch } from "./draw.js";
import { hasSavedGame, paint, paintCachedScreen, ruleFor } from "./first-screen.js";
import { note, writeNote } from "./notes.js";
import { settings } from "./settings.js";
import { askToWait, beQuiet } from "./status.js";

const CONTROL = "a, button, [data-action]";
// In milliseconds: what counts as a pause in play, and how long the start waits for pauses in all.
const PAUSE = 350;
const MOST_WAITING = 700;
const LONGEST_PRESS = 3000;

const app = document.getElementById("app");
const dialog = document.getElementById("dialog");
const listening = new AbortController();

let language;
/** What the build made for the language: `screens`, `stages`, `messages` and `formats`. */
let built = null;
/** The `rule` of the address, and its `cached` screen if that is on show. Null while "Loading…" is. */
let shown = null;
let chosenBoard = settings.defaultBoard;
let waitingTaps = [];

let loading = null;
let openGame = null;
let game = null;
/** Kept in case another tab takes the stored one over. */
let lastNote = null;
let seenSince = Infinity;
let firstInput = null;
let press = null;
let lastInputAt = -Infinity;
let onInput = () => {};

// The screens

/** Paints what can be painted at once. Resolves when `builtParts` has come, and has been used if need be. */
export async function showFirstScreen(code, builtParts) {
  language = code;
  if (!(builtParts instanceof Promise)) built = builtParts;
  show();
  for (const [type, listener] of Object.entries(listeners)) {
    addEventListener(type, listener, { signal: listening.signal });
  }
  if (built) return;
  built = await builtParts;
  if (shown) startGame();
  else show();
}

function show() {
  noteGame();
  closeDialog();
  game = firstInput = lastNote = null;
  waitingTaps = [];
  beQuiet(false);
  const rule = ruleFor(location.hash.slice(1));
  const cached = paintCachedScreen(rule, language);
  // A built board is empty, which a saved game must never seem to be.
  shown = cached || (built && rule && !hasSavedGame(rule)) ? { rule, cached } : null;
  if (shown && !cached) paint(built.screens[rule.screen || `home=${chosenBoard}`]);
  if (!shown && built) draw(app, built.screens.loading);
  if (shown && gameNotes()[rule.link]?.moves) loadOpening();
  startGame();
}

/** Writes the history as shell/router.py does, so that it can go back the same way. */
function go(fragment) {
  const isAtHome = location.hash.length <= 1;
  if (!fragment && history.state === JSON.stringify(["", location.hash.slice(1)])) return history.back();
  const url = fragment ? `#${fragment}` : location.pathname + location.search;
  if (isAtHome) history.pushState(JSON.stringify(["", fragment]), "", url);
  else history.replaceState(null, "", url);
  show();
  document.getElementById("title")?.focus();
}

/** Whether the Home on show is the built one, of a new player. */
const isNewHome = () => shown?.rule.link === "" && !shown.cached;

function perform(name, value = "") {
  const toPlay = `play=${chosenBoard}`;
  if (name === "menu" || name === "back") go("");
  else if (name === "daily") go("daily");
  else if (name === "play" && isNewHome() && !hasSavedGame(ruleFor(toPlay))) go(toPlay);
  else if (name === "choose_board" && isNewHome()) chooseBoard(value);
  else if (name === "big_boards" && isNewHome()) showBigBoards();
  else if (name === "close") closeDialog();
  else if (!game?.perform(name, value)) {
    // On Home the tap is made again later. On a board, an undo or a new game must not come as a surprise.
    if (shown?.rule.link === "") waitingTaps.push([name, value]);
    askToWait();
  }
}

function chooseBoard(board) {
  chosenBoard = board;
  show();
  app.querySelector("[aria-pressed=true]").focus();
}

function showBigBoards() {
  draw(dialog, built.screens.bigBoards);
  dialog.showModal();
}

function closeDialog() {
  dialog.close();
  dialog.replaceChildren();
}

// MicroPython

/** Resolves when MicroPython runs or has failed, in which case the start goes on without it. */
export function loadOpening() {
  loading ??= startMicroPython().then(startGame, (error) => console.warn("The opening did not load.", error));
  return loading;
}

async function startMicroPython() {
  const python = await (window.microPython.started ?? window.microPython.start());
  if (!python) return;
  python.runPython(window.loadMicroPython.script);
  openGame = python.globals.get("open_game");
}

/** For each link, the setup and the moves that wait for the hand-over. app/main.py reads them. */
const gameNotes = () => note("opening").games ?? {};

/** Adds `changes` to the note of the board on show, and the time for which it has been seen. */
function noteGame(changes) {
  const [saved, passed] = [shown?.cached?.opening, Math.max(0, Date.now() - seenSince)];
  seenSince = document.hidden ? Infinity : Date.now();
  if (!(changes || game || (saved && passed))) return;
  const games = gameNotes();
  const before = games[shown.rule.link] ?? lastNote ?? { setup: saved?.setup, from: saved?.position, moves: "", beat: 0 };
  const milliseconds = (games[shown.rule.link]?.milliseconds ?? 0) + passed;
  lastNote = { ...before, ...changes, milliseconds };
  writeNote("opening", { games: { ...games, [shown.rule.link]: lastNote } });
}

/** Whether the cached screen of a saved game is on show. The corner guard has to wait for the whole game. */
const takesMoves = () => shown?.cached?.opening?.isGuarded === false;

function startGame() {
  if (!openGame || !built || game || !shown?.rule.link || (shown.cached && !takesMoves())) return;
  const { rule, cached } = shown;
  if (!cached) seenSince = Date.now();
  const page = {
    readNote: () => JSON.stringify(gameNotes()[rule.link] ?? null),
    writeNote: (json) => noteGame(JSON.parse(json)),
    patch: (json) => patch(app, JSON.parse(json)),
    speak,
  };
  const screen = {
    ...rule,
    setup: rule.board ? `${rule.board}-${crypto.getRandomValues(new BigUint64Array(1))[0]}` : rule.setup,
    beat: /[&?]beat=(\d+)(?![a-z\d])/i.exec(location.hash)?.[1] ?? "",
    stages: cached ? {} : built.stages[rule.screen],
    ...cached?.opening,
    language,
    tags: navigator.languages,
    messages: built.messages,
    formats: built.formats,
  };
  try {
    game = openGame(page, JSON.stringify(screen));
  } catch (error) {
    console.info("This link has to wait for the whole game.", error.type ?? error);
    shown = null;
    return draw(app, built.screens.loading);
  }
  performance.mark("opened");
  beQuiet(true);
  if (firstInput) answer(firstInput);
}

// Input

/** `ask` gets an input's action from Python. Returns whether there was one. */
function answer(ask) {
  if (!game) {
    // An empty board takes no input. At one that keeps still people repeat themselves, so only the first counts.
    if (takesMoves()) firstInput ??= ask;
    if (shown?.rule.link) loadOpening();
    return false;
  }
  const [name, value] = ask().split(" ");
  if (!name) return false;
  perform(name, value);
  lastInputAt = performance.now();
  onInput();
  return true;
}

function follow(event, isFinished) {
  if (press?.pointerId !== event.pointerId) return;
  const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY];
  if (isFinished) press = null;
  if ((game || isFinished) && (dx || dy) && answer(() => game.swipe(dx, dy, isFinished))) {
    press = null;
    event.preventDefault();
  }
}

const listeners = {
  keydown(event) {
    const { key = "", code = "" } = event;
    const isForTheBrowser = event.ctrlKey || event.altKey || event.metaKey || /^( |Tab|Enter|Shift)$/.test(key);
    if (!isForTheBrowser && answer(() => game.key(key, code))) event.preventDefault();
  },
  pointerdown(event) {
    press = event.isPrimary && event.button === 0 && !event.target.closest(CONTROL) ? event : null;
  },
  pointermove: (event) => follow(event, false),
  pointerup: (event) => follow(event, true),
  pointercancel() {
    press = null;
  },
  click(event) {
    const control = event.target.closest('[data-action], a[href^="#"]');
    if (!control || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { action, value = "" } = control.dataset;
    if (!action) go(control.getAttribute("href").slice(1));
    else if (takesMoves() && action === "move") answer(() => `${action} ${value}`);
    else perform(action, value);
  },
  popstate: show,
  pagehide: () => noteGame(),
  visibilitychange: () => noteGame(),
};

// The hand-over

let patience = MOST_WAITING;

/** Ends the current task if a board is taking moves, so that a key need not wait for the rest of the start. */
export const letInputIn = () => game && !document.hidden && new Promise((resolve) => setTimeout(resolve));

/**
 * Resolves at a good moment for a long task: in a pause in play or, if the player makes none, just after a move
 * has been drawn. It waits for a finger to make its swipe, unless that finger is only resting.
 */
export async function pauseInPlay() {
  if (firstInput) await loading;
  await letInputIn();
  const began = performance.now();
  const isBusy = () => press || performance.now() - lastInputAt < PAUSE;
  let hasMoved = false;
  onInput = () => {
    hasMoved = performance.now() - began >= patience;
  };
  while (game && !document.hidden && isBusy() && !(hasMoved && !press) && performance.now() - began < LONGEST_PRESS) {
    await new Promise((resolve) => setTimeout(resolve, 40));
  }
  patience -= performance.now() - began;
}

/** Stops answering the player. Returns the notes of the games that were opened, on this visit or an earlier one. */
export function endOpening() {
  noteGame();
  if (dialog.open) waitingTaps.push(["big_boards", ""]);
  closeDialog();
  listening.abort();
  document.getElementById("announcer").replaceChildren();
  const wasLoaded = openGame !== null;
  game = openGame = built = null;
  // These hold MicroPython's memory.
  for (const name of wasLoaded ? Object.keys(window) : []) {
    if (/^(Module|loadMicroPython|microPython|pyProxyFinalizationRegistry|proxy_js_\w+)$/.test(name)) delete window[name];
  }
  return JSON.stringify(gameNotes());
}

/** Makes the taps on Home that had to wait, until one of them opens a screen or a dialog. */
export function repeatWaitingTaps() {
  const hasChosen = isNewHome() && (waitingTaps.length > 0 || chosenBoard !== settings.defaultBoard);
  for (const [action, value] of hasChosen ? [["choose_board", chosenBoard], ...waitingTaps] : waitingTaps) {
    if (dialog.open || location.hash.length > 1) return;
    const control = document.body.appendChild(document.createElement("button"));
    Object.assign(control.dataset, { action, value });
    control.click();
    control.remove();
  }
}
