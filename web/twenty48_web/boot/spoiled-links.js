// Some chat apps write a link's "#" as "%23". The page, the worker and 404.html each put it back.

/** The address as it was meant, or null if nothing is wrong with it. */
export function mended(address) {
  const [beforeFragment] = address.split("#");
  return beforeFragment.includes("%23") ? beforeFragment.replace("%23", "#") : null;
}
