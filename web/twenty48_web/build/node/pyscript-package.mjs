// Prints the Python package that PyScript carries inside its JavaScript, as {file name: source}.

import { importPackage } from "./job.mjs";

const { default: packages } = await importPackage("@pyscript/core/src/stdlib/pyscript.js");
console.log(JSON.stringify(packages.pyscript));
