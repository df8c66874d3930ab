// The order of the start: Python, then PyScript, which runs main.py, then offline play.

import { url } from "./files.js";
import { startPython } from "./interpreter.js";
import { lateFiles } from "./late.js";
import { keepOffline } from "./offline.js";
import { startPyScript } from "./runtime/pyscript-start.js";
import { dropSnapshot, takeSnapshot, wentWell } from "./snapshot.js";

// PyScript imports this module as its interpreter.
export { loadPyodide, version } from "./interpreter.js";

const { say } = pageLanguage;
// The share of the progress bar that the downloads fill. Starting Python takes the rest.
const DOWNLOADS = 0.85;

async function run({ progress, parsed, ready, outOfDate }, snapshot) {
  const python = startPython(snapshot, (fraction, awaited) => {
    if (awaited) progress(fraction * DOWNLOADS, say("Loading the game…"), awaited.split("/").pop());
    else progress(DOWNLOADS, say("Starting Python…"), "Python");
  }).then((pyodide) => {
    progress(0.95, say("Setting out the board…"), "main.py");
    pyodide.registerJsModule("site_files", lateFiles(pyodide.FS, outOfDate));
  });
  await new Promise((resolve, reject) => {
    python.catch(reject);
    parsed.then(() => startPyScript(url("runtime/core.js"), reject)).catch(reject);
    ready.then(resolve);
  });
}

export async function start(screen) {
  const snapshot = takeSnapshot();
  try {
    await run(screen, snapshot);
  } catch (error) {
    if (!(await snapshot)) throw error;
    console.warn("Starting again without the snapshot:", error);
    return dropSnapshot().finally(() => location.reload());
  }
  if (await snapshot) wentWell();
  document.documentElement.dataset.start = (await snapshot) ? "snapshot" : "cold";
  keepOffline();
}
