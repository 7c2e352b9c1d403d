// Google's Ad Placement API. Nothing of it loads until the player asks for the extra undo.

const SCRIPT = "https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js";
const PATIENCE = 4000; // Milliseconds. A blocked script calls nothing back at all.

let ready = null;

function load(client, sound) {
  return new Promise((resolve) => {
    const script = Object.assign(document.createElement("script"), { async: true, crossOrigin: "anonymous" });
    script.src = `${SCRIPT}?client=${encodeURIComponent(client)}`;
    script.onerror = () => {
      ready = null; // The network may be back next time.
      resolve(false);
    };
    window.adsbygoogle ??= [];
    window.adsbygoogle.push({ preloadAdBreaks: "on", sound: sound ? "on" : "off", onReady: () => resolve(true) });
    document.head.append(script);
  });
}

function askForAd() {
  let finish;
  let wasViewed = false;
  const viewed = new Promise((resolve) => (finish = resolve));
  return new Promise((offer) => {
    window.adsbygoogle.push({
      type: "reward",
      name: "extra-undo",
      beforeReward: (show) => offer({ show, viewed }),
      beforeAd() {},
      adViewed: () => (wasViewed = true),
      adDismissed() {},
      afterAd() {},
      adBreakDone() {
        offer(null);
        finish(wasViewed);
      },
    });
  });
}

const orGiveUp = (promise) => Promise.race([promise, new Promise((resolve) => setTimeout(resolve, PATIENCE, null))]);

window.twenty48.ads = {
  /** Resolves to null if there is no ad, else to {show, viewed}: `viewed` resolves when the break is over. */
  async request(client, sound) {
    ready ??= load(client, sound);
    return (await orGiveUp(ready)) ? orGiveUp(askForAd()) : null;
  },
};
