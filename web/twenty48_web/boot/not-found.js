// The script of 404.html, which is what a host answers to a link whose "#" was spoiled.

import { mended } from "./spoiled-links.js";

if (mended(location.href)) location.replace(mended(location.href));
