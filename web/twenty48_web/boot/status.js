// Tells the player that the game is waking, how far the download is, or that it cannot start.

import { settings } from "./settings.js";

const waking = document.getElementById("waking");
const [label, bar] = waking.children;
const trouble = document.getElementById("trouble");

let text = settings.english.text;
let troubleKind = null;
let percent = null;

export function useText(translated) {
  text = translated;
  document.title = text.title;
  if (troubleKind) showTrouble(troubleKind);
  else showWaking();
}

export function showWaking() {
  label.textContent = text.waking;
  bar.hidden = true;
  waking.hidden = troubleKind !== null;
}

export function showProgress(fraction) {
  percent ??= new Intl.NumberFormat(`${document.documentElement.lang}-u-nu-latn`, { style: "percent" });
  // Screen readers speak each change of the label, so it moves in tens while the bar moves smoothly.
  const message = text.downloading.replace("{percent}", percent.format(Math.floor(fraction * 10) / 10));
  if (label.textContent !== message) label.textContent = message;
  bar.value = fraction;
  bar.hidden = false;
}

/** `kind` names the message: "failed", "too_old" or "no_wasm". */
export function showTrouble(kind) {
  troubleKind = kind;
  trouble.querySelector("p").textContent = text[kind];
  trouble.querySelector("button").textContent = text.retry;
  trouble.hidden = false;
  waking.hidden = true;
}

export function withdrawTrouble() {
  troubleKind = null;
  trouble.hidden = true;
  showWaking();
}

export function hideStatus() {
  troubleKind = null;
  trouble.hidden = waking.hidden = true;
}
