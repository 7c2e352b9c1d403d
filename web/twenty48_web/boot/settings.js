// What the build wrote into the page.

export const settings = JSON.parse(document.getElementById("site-settings").textContent);
