// The site's files in the browser's cache storage, which the page and the service worker share.

// Sites under one origin share its storage, so our keys and the names of our caches carry our path.
export const prefix = `twenty48:${new URL(".", location).pathname}:`;

export function serviceWorkers() {
  try {
    return navigator.serviceWorker; // Absent on plain http, and may throw where storage is blocked.
  } catch {
    return undefined;
  }
}

export const isServedFromCache = () => Boolean(serviceWorkers()?.controller);

/** The oldest comes first. */
export const ourCacheNames = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

/** A response, or undefined. Cache storage may be absent, and Safari's sometimes rejects. */
export async function storedIn(cacheName, url) {
  try {
    return await caches.match(url, { cacheName });
  } catch {
    return undefined;
  }
}

/** An asset is named by its content, so a copy from any release is the right one. */
export async function storedInAnyRelease(url) {
  for (const name of await ourCacheNames().catch(() => [])) {
    const response = await storedIn(name, url);
    if (response) return response;
  }
  return undefined;
}
