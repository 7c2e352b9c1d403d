// The large files travel as xz, a quarter smaller than the gzip that is the best a plain host offers.

import { XzReadableStream } from "xz-decompress";

/**
 * Turns packed bytes, or a stream of them, into a stream of plain ones. The decoder takes one stream at a
 * time, so one that is still arriving holds up all that come after it.
 */
export const unpacked = (packed) => new XzReadableStream(new Response(packed).body);
