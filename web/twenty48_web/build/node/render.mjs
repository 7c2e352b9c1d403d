// Renders each of `job.pictures`, {svg, out}, to a PNG file.

import { readFileSync, writeFileSync } from "node:fs";
import { importPackage, job, packagePath } from "./job.mjs";

const { initWasm, Resvg } = await importPackage("@resvg/resvg-wasm/index.mjs");
await initWasm(readFileSync(packagePath("@resvg/resvg-wasm/index_bg.wasm")));

for (const { svg, out } of job.pictures) {
  writeFileSync(out, new Resvg(svg).render().asPng());
}
