// Google's Ad Placement API. Nothing of it loads until the player asks for the extra undo.

const SCRIPT = "https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js";
const PATIENCE = 4000; // Milliseconds. A blocked script calls nothing back at all.
const FAILURES = ["error", "timeout", "invalid"];

let ready = null;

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
  let finish;
  let notStarted;
  let wasViewed = false;
  const viewed = new Promise((resolve) => (finish = resolve));
  return new Promise((offer) => {
    window.adsbygoogle.push({
      type: "reward",
      name: "extra-undo",
      beforeReward(showAd) {
        function show() {
          notStarted = setTimeout(finish, PATIENCE, null);
          showAd();
        }
        offer({ show, viewed });
      },
      beforeAd: () => clearTimeout(notStarted),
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

const orGiveUp = (promise) => Promise.race([promise, new Promise((resolve) => setTimeout(resolve, PATIENCE, null))]);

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
