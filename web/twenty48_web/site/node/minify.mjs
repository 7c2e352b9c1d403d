// Bundles the boot script and minifies what index.html inlines. Prints {boot, fallback, css}.

import { importPackage, job } from "./job.mjs";

const esbuild = await importPackage("esbuild/lib/main.js");
const common = { minify: true, charset: "utf8", logLevel: "silent" };

const [boot, fallback, css] = await Promise.all([
  esbuild.build({
    ...common,
    stdin: { contents: job.entries.map((name) => `import "./${name}";`).join(""), resolveDir: job.folder },
    bundle: true,
    format: "iife",
    // Far older than Pyodide needs, so that most browsers that are too old can still be told so politely.
    target: "es2017",
    supported: { "dynamic-import": true },
    write: false,
  }),
  esbuild.transform(job.fallback, { ...common, target: "es5" }),
  esbuild.transform(job.css, { ...common, loader: "css", target: ["chrome112", "firefox112", "safari16.4"] }),
]);
console.log(JSON.stringify({ boot: boot.outputFiles[0].text, fallback: fallback.code, css: css.code }));
