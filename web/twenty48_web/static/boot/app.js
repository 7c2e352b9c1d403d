// Installing, offline use and updates: the page's side of sw.js.

import { settings } from "./settings.js";

let installPrompt = null;
let registration = null;
let isUpdateWanted = false;
let isPlaying = false;

export const app = {
  canInstall: false,
  offlineReady: false,
  updateReady: false,

  install() {
    installPrompt?.prompt();
    installPrompt = null; // A prompt can be shown only once.
    setFlag("canInstall", false);
  },

  update() {
    isUpdateWanted = true;
    // With nothing waiting, another tab has already let the new release in.
    if (registration?.waiting) registration.waiting.postMessage({ type: "take-over" });
    else location.reload();
  },
};

function setFlag(name, value) {
  if (app[name] === value) return;
  app[name] = value;
  dispatchEvent(new Event("twenty48:app"));
}

function serviceWorkers() {
  try {
    return navigator.serviceWorker; // Absent on plain http, and may throw where storage is blocked.
  } catch {
    return undefined;
  }
}

export const isServedFromCache = () => Boolean(serviceWorkers()?.controller);

/** Call at once: the browser may offer installation, and a release may be waiting, before Python is up. */
export function watchApp() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt = event;
    setFlag("canInstall", true);
  });
  addEventListener("appinstalled", () => setFlag("canInstall", false));
  if (!isServedFromCache()) return;

  const workers = serviceWorkers();
  workers.addEventListener("controllerchange", () => {
    if (isUpdateWanted || !isPlaying) location.reload();
    else setFlag("updateReady", true);
  });
  // A reload alone does not activate a waiting worker, so the start of a page asks it to.
  workers.getRegistration().then((found) => found?.waiting?.postMessage({ type: "take-over-if-alone" }));
}

/** Call once the game is playable, since it downloads the rest of the site. */
export async function keepForOffline() {
  isPlaying = true;
  const workers = serviceWorkers();
  try {
    registration = await workers?.register("sw.js", { updateViaCache: "none" });
  } catch (error) {
    console.info("The game will not be available offline.", error);
  }
  if (!registration) return;

  const noteUpdate = () => {
    if (registration.waiting && registration.active) setFlag("updateReady", true);
  };
  const followInstall = () => registration.installing?.addEventListener("statechange", noteUpdate);
  registration.addEventListener("updatefound", followInstall);
  followInstall();
  noteUpdate();

  // An installed app can stay open for weeks with no navigation to make the browser look for a release.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
  });

  workers.onmessage = ({ data }) => {
    if (data.type === "offline-ready") setFlag("offlineReady", true);
  };
  (await workers.ready).active.postMessage({ type: "started", release: settings.config.release });
}
