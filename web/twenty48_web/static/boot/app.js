// Installing, offline use and updates: the page's side of sw.js.

import { settings } from "./settings.js";

let installPrompt = null;

export const app = {
  canInstall: false,
  offlineReady: false,
  updateReady: false,

  install() {
    installPrompt?.prompt();
    installPrompt = null; // A prompt can be shown only once.
    setFlag("canInstall", false);
  },

  update: () => location.reload(),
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

/** Call at once: the browser may offer installation before Python is up. */
export function watchInstallOffers() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt = event;
    setFlag("canInstall", true);
  });
  addEventListener("appinstalled", () => setFlag("canInstall", false));
}

/** Call once the game is playable, since it downloads the rest of the site. */
export async function keepForOffline() {
  const workers = serviceWorkers();
  try {
    if (!(await workers?.register("sw.js", { updateViaCache: "none" }))) return;
  } catch (error) {
    console.info("The game will not be available offline.", error);
    return;
  }
  const registration = await workers.ready;
  const { release } = settings.config;
  const firstWorker = registration.active;

  workers.onmessage = ({ data, source }) => {
    setFlag("offlineReady", true);
    // After a reload that went past the cache, the worker that was already here may be the older one.
    if (source !== firstWorker) setFlag("updateReady", data.release !== release);
  };
  const askNewestWorker = () => (registration.waiting ?? registration.active).postMessage({ release });
  const followInstall = () => registration.installing?.addEventListener("statechange", askNewestWorker);
  registration.addEventListener("updatefound", followInstall);
  workers.addEventListener("controllerchange", askNewestWorker);
  followInstall();
  askNewestWorker();

  // An installed app can stay open for weeks with no navigation to make the browser look for a release.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
  });
}
