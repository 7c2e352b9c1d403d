// Tells the player that the game is waking, how far the download is, or that it cannot start.

import { settings } from "./settings.js";

const NOTICE_MS = 3000;

const waking = document.getElementById("waking");
const [label, bar] = waking.children;
const trouble = document.getElementById("trouble");

let text = settings.english.text;
let isOn = false;
/** How much has been downloaded, or null outside a download. */
let fraction = null;
let troubleKind = null;
let isFinal = false;
let isQuiet = false;
let noticeTimer = null;
let percent = null;

function render() {
  // A download that failed is tried again, so it need not stop a game under way.
  const isCovering = troubleKind !== null && (isFinal || !isQuiet);
  trouble.hidden = !isCovering;
  waking.hidden = isCovering || !isOn;
  if (isCovering) {
    trouble.querySelector("p").textContent = text[troubleKind];
    trouble.querySelector("button").textContent = text.retry;
  }
  const notice = noticeTimer && text[troubleKind ?? "not_yet"];
  waking.classList.toggle("quiet", isQuiet && !notice);
  waking.ariaLive = isQuiet && !notice ? "off" : "polite";
  const message = notice || (troubleKind ? text[troubleKind] : progressText());
  if (label.textContent !== message) label.textContent = message;
  bar.hidden = fraction === null || Boolean(notice);
  bar.value = fraction ?? 0;
}

// Screen readers speak each change of the label, so it moves in tens while the bar moves smoothly.
function progressText() {
  if (fraction === null) return text.waking;
  percent ??= new Intl.NumberFormat(`${document.documentElement.lang}-u-nu-latn`, { style: "percent" });
  return text.downloading.replace("{percent}", percent.format(Math.floor(fraction * 10) / 10));
}

export function useText(translated) {
  text = translated;
  document.title = text.title;
  isOn = true;
  render();
}

export const showWaking = () => showProgress(null);

export function showProgress(share) {
  fraction = share;
  render();
}

/** While a board takes moves, the status keeps out of its way. */
export function beQuiet(quiet) {
  isQuiet = quiet;
  render();
}

/** Says for a moment that a control has to wait, or that the download is failing. */
export function askToWait() {
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => {
    noticeTimer = null;
    render();
  }, NOTICE_MS);
  render();
}

/** `kind` names the message: "failed", "too_old" or "no_wasm". A `final` one will not pass by itself. */
export function showTrouble(kind, { final = false } = {}) {
  const isNews = troubleKind === null;
  troubleKind = kind;
  isFinal ||= final;
  if (isNews) askToWait();
  else render();
}

export function withdrawTrouble() {
  if (isFinal) return;
  troubleKind = noticeTimer = null;
  render();
}

export function hideStatus() {
  troubleKind = null;
  isOn = isFinal = isQuiet = false;
  render();
}
