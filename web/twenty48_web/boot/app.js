// Installing, offline use and updates: the page's side of sw.js.

import { inTime, nextChance } from "./download.js";
import { settings } from "./settings.js";
import { serviceWorkers } from "./stored-files.js";

let installPrompt = null;

export const app = {
  canInstall: false,
  offlineReady: false,
  offlineDelayed: false,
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

/** Call at once: the browser may offer installation before Python is up. */
export function watchInstallOffers() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt = event;
    setFlag("canInstall", true);
  });
  addEventListener("appinstalled", () => setFlag("canInstall", false));
}

/** Call once the game is playable, since it downloads the rest of the site. It tries until that is stored. */
export async function keepForOffline() {
  const workers = serviceWorkers();
  if (!workers) return;
  let failures = 0;
  let registration = await register(workers);
  while (!registration) {
    setFlag("offlineDelayed", true);
    await nextChance(failures++);
    registration = await register(workers);
  }

  const askNewestWorker = followWorkers(workers, registration);
  // A browser may end a worker in mid-download, and then no answer comes.
  for (; !app.offlineReady; await nextChance(failures++)) askNewestWorker();
}

/** Resolves to the registration once it has a worker in charge, or to null if this try has failed. */
async function register(workers) {
  try {
    const registration = await inTime(workers.register("sw.js", { updateViaCache: "none" }), "sw.js");
    if (!registration) return await new Promise(() => {}); // Automation can switch workers off this way.
    const newcomer = registration.installing ?? registration.waiting;
    while (!registration.active && newcomer && newcomer.state !== "redundant") {
      await new Promise((resolve) => newcomer.addEventListener("statechange", resolve, { once: true }));
    }
    return registration.active ? registration : null;
  } catch (error) {
    console.info("The game cannot be kept for offline play just now.", error);
    return null;
  }
}

/** Keeps the flags up to date. Returns the function that asks the newest worker to complete its release. */
function followWorkers(workers, registration) {
  const { release } = settings.config;
  const firstWorker = registration.active;

  workers.onmessage = ({ data, source }) => {
    if (data.isIncomplete) return setFlag("offlineDelayed", !app.offlineReady);
    setFlag("offlineDelayed", false);
    setFlag("offlineReady", data.isWhole);
    // After a reload that went past the cache, the worker that was already here may be the older one.
    if (source !== firstWorker) setFlag("updateReady", data.release !== release);
  };
  const askNewestWorker = () =>
    (registration.waiting ?? registration.active)?.postMessage({ release, saveData: navigator.connection?.saveData });
  const followInstall = () => registration.installing?.addEventListener("statechange", askNewestWorker);
  registration.addEventListener("updatefound", followInstall);
  workers.addEventListener("controllerchange", askNewestWorker);
  followInstall();

  // An installed app can stay open for weeks with no navigation to make the browser look for a release.
  const lookForRelease = () => !document.hidden && navigator.onLine && registration.update().catch(() => {});
  document.addEventListener("visibilitychange", lookForRelease);
  addEventListener("online", lookForRelease);
  return askNewestWorker;
}
