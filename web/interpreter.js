// What PyScript loads as its interpreter: Pyodide, already starting, with the game's
// files in place. It starts from a snapshot of its memory if an earlier visit cached one.

import { compiled, load, runScript, site, stored, url } from "./files.js";
import { startPyodide } from "./runtime/pyodide-start.js";
import { untar, unzipped, write } from "./tar.js";
import { withWordsInPlace } from "./words.js";

const WASM = "runtime/pyodide.asm.wasm";

/** What every Python of this build is started with. */
export const pyodideOptions = () => ({
  indexURL: url("runtime/"),
  lockFileContents: { info: site.pyodide.info, packages: {} },
});

export const version = site.pyodide.version;
let starting;

/** What PyScript calls. */
export async function loadPyodide({ stdout, stderr }) {
  // If it fails, start.js reports that, and PyScript has nothing to add.
  const pyodide = await starting.catch(() => new Promise(() => {}));
  pyodide.setStdout({ batched: stdout });
  pyodide.setStderr({ batched: stderr });
  return pyodide;
}

/** A function like `load` for these files, which tells how much of them all has come. */
function downloader(names, onDownload) {
  const sum = (sizes) => [...sizes].reduce((a, b) => a + b);
  const left = new Map(names.map((name) => [name, site.sizes[name]]));
  const total = sum(left.values());
  // Counting costs a copy of every byte, which is wasted on files that are here already.
  const cached = stored(WASM);
  return async (name, read) => {
    const count = (length) => {
      left.set(name, Math.max(0, left.get(name) - length));
      const awaited = names.find((other) => left.get(other));
      onDownload(1 - sum(left.values()) / total, awaited);
    };
    return load(name, read, (await cached) ? undefined : count);
  };
}

/** Begin at once, without waiting for PyScript to ask. `snapshot` is a promise of bytes or null. */
export function startPython(snapshot, onDownload) {
  const catalogue = `locales/${document.documentElement.lang}.tgz`;
  const archives = ["stdlib/stdlib.tgz", "game/game.tgz", catalogue].filter((n) => n in site.sizes);
  const download = downloader([WASM, "words/words.tgz", ...archives], onDownload);
  const files = async (response) => untar(await unzipped(response));
  starting = Promise.all([
    import(url("runtime/pyodide.js")),
    download(WASM, compiled),
    Promise.all(archives.map((name) => download(name, files))),
    // A snapshot has the words in its memory.
    download("words/words.tgz", files).then(async (words) =>
      (await snapshot) ? words : withWordsInPlace(words),
    ),
    snapshot,
    runScript("runtime/pyodide.asm.js"),
  ]).then(([runtime, module, code, words, memory]) => {
    const fsInit = (FS) => write(FS, [...code.flat(), ...words]);
    return startPyodide(runtime, { ...pyodideOptions(), fsInit }, module, memory);
  });
  return starting;
}
