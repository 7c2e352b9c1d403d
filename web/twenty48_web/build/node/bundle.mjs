// Bundles and minifies each of `job.sources`, {name: {text, kind}}. Prints {name: result}.

import { importPackage, job } from "./job.mjs";

const esbuild = await importPackage("esbuild/lib/main.js");

// PyScript fetches these only for features that the page does not use.
const unusedParts = {
  name: "unused-parts",
  setup(build) {
    build.onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === "dynamic-import" && !path.startsWith("./error-") ? { path, external: true } : undefined,
    );
  },
};

const KINDS = {
  // Far older than Pyodide needs, so that most browsers that are too old can still be told so politely.
  script: { format: "iife", target: "es2017", supported: { "dynamic-import": true } },
  // Emscripten's modules have parts for Node, which these settings leave out.
  emscripten: {
    format: "iife",
    define: { process: "undefined", "globalThis.process": "undefined", "import.meta.url": "location.href" },
    external: ["crypto", "fs", "module", "path", "url"],
  },
  es5: { target: "es5", bundle: false },
  module: { format: "esm", plugins: [unusedParts] },
  css: { target: ["chrome112", "firefox121", "safari16.4"], bundle: false },
};

async function bundle([name, { text, kind }]) {
  const { outputFiles } = await esbuild.build({
    stdin: { contents: text, resolveDir: job.root, loader: kind === "css" ? "css" : "js" },
    nodePaths: [job.root, job.nodeModules],
    bundle: true,
    minify: true,
    charset: "utf8",
    legalComments: "none", // NOTICES.txt has them all.
    logLevel: "silent",
    write: false,
    ...KINDS[kind],
  });
  return [name, outputFiles[0].text];
}

console.log(JSON.stringify(Object.fromEntries(await Promise.all(Object.entries(job.sources).map(bundle)))));
