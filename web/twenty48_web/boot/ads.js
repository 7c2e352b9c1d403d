// Google's Ad Placement API. Nothing of it loads until the player asks for the extra undo.

const SCRIPT = "https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js";
// In milliseconds. A blocked script calls nothing back at all, and an ad can vanish without a word.
const PATIENCE = 4000;
const PATIENCE_WITH_AN_AD = 30000;
const TICK = 200;
const FAILURES = ["error", "timeout", "invalid"];

let ready = null;

/** Whether something of Google's, such as its consent message or an ad, lies over the page. */
const isCovered = () =>
  [0.5, 0.95].some((depth) => {
    const found = document.elementFromPoint(innerWidth / 2, innerHeight * depth);
    return found && !found.matches("html, body") && !found.closest("#app, #dialog, #toasts");
  });

/** Resolves as `promise` does, or to null after so long. The time stands still while the player is busy elsewhere. */
function orGiveUp(promise, milliseconds = PATIENCE) {
  let timer;
  const timeUp = new Promise((resolve) => {
    timer = setInterval(() => {
      if (!document.hidden && !isCovered()) milliseconds -= TICK;
      if (milliseconds <= 0) resolve(null);
    }, TICK);
  });
  return Promise.race([promise, timeUp]).finally(() => clearInterval(timer));
}

function load(client, soundSetting) {
  return new Promise((resolve) => {
    const script = Object.assign(document.createElement("script"), { async: true, crossOrigin: "anonymous" });
    script.src = `${SCRIPT}?client=${encodeURIComponent(client)}`;
    script.onerror = () => {
      ready = null; // The network may be back next time.
      resolve(false);
    };
    window.adsbygoogle ??= [];
    window.adsbygoogle.push({ preloadAdBreaks: "on", sound: soundSetting, onReady: () => resolve(true) });
    document.head.append(script);
  });
}

function askForAd() {
  let begin;
  let finish;
  let wasViewed = false;
  const begun = new Promise((resolve) => (begin = resolve));
  const viewed = new Promise((resolve) => (finish = resolve));

  async function watchOver() {
    if (await orGiveUp(begun)) {
      // A press that reaches the game shows that the ad has gone.
      const pressed = new Promise((resolve) => {
        document.getElementById("app").addEventListener("pointerdown", resolve, { once: true });
      });
      await orGiveUp(Promise.race([viewed, pressed]), PATIENCE_WITH_AN_AD);
    }
    finish(wasViewed || null);
  }

  return new Promise((offer) => {
    window.adsbygoogle.push({
      type: "reward",
      name: "extra-undo",
      beforeReward(showAd) {
        function show() {
          watchOver();
          showAd();
        }
        offer({ show, viewed });
      },
      beforeAd: () => begin(true),
      adViewed: () => (wasViewed = true),
      adDismissed() {},
      afterAd() {},
      adBreakDone({ breakStatus }) {
        offer(null);
        finish(wasViewed || (FAILURES.includes(breakStatus) ? null : false));
      },
    });
  });
}

/**
 * Resolves to null if there is no ad, else to {show, viewed}. When the break is over, `viewed` resolves to
 * whether the ad was watched to its end, or to null if it never played.
 */
export async function requestAd(client, sound) {
  const soundSetting = sound ? "on" : "off";
  ready ??= load(client, soundSetting);
  if (!(await orGiveUp(ready))) return null;
  window.adsbygoogle.push({ sound: soundSetting }); // The player may have changed it since the last break.
  return orGiveUp(askForAd());
}
