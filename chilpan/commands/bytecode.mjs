// Run by Node.js with the folder of a Pyodide, whose standard library it has bytecode.py rewrite.
import { readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL: folder + sep, packages: ["numpy"] });
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
writeFileSync(join(folder, "python_stdlib.zip"), pyodide.runPython("compiled_library()").toJs());
