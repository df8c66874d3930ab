// Runs job.py in Pyodide, on the files of input.tar, and copies its file /output to `output`.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

import { untar, write } from "./tar.mjs";

// Given a `require`, Pyodide does not look for the package "ws".
globalThis.require = createRequire(import.meta.url);

const job = readFileSync("job.py", "utf8");
const options = {
  lockFileContents: { info: JSON.parse(readFileSync("pyodide-lock.json")).info, packages: {} },
  fsInit: (FS) => write(FS, untar(new Uint8Array(readFileSync("input.tar")))),
};

async function outputFile(loadPyodide) {
  // Bytecode without column numbers is a quarter smaller. Tracebacks still name the line.
  const pyodide = await loadPyodide({ ...options, env: { PYTHONNODEBUGRANGES: "1" } });
  pyodide.runPython(job);
  return pyodide.FS.readFile("/output");
}

try {
  const { loadPyodide } = await import("./pyodide.mjs");
  writeFileSync("output", await outputFile(loadPyodide));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
