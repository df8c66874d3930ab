// A worker that starts a second Python, imports what every start does, and stores its memory.

import { snapshotOf } from "./runtime/memory.js";
import { startPyodide } from "./runtime/pyodide-start.js";
import { untar, unzipped, write } from "./tar.js";
import { withWordsInPlace } from "./words.js";

async function make({ options, archives, job, cacheName, address }) {
  const runtime = options.indexURL;
  const unpacked = async (archive) => untar(await unzipped(await fetch(archive)));
  const [pyodide, module, files, code] = await Promise.all([
    import(`${runtime}pyodide.js`),
    fetch(`${runtime}pyodide.asm.wasm`).then(async (r) =>
      WebAssembly.compile(await r.arrayBuffer()),
    ),
    Promise.all(archives.map(unpacked)),
    fetch(job).then((response) => response.text()),
    import(`${runtime}pyodide.asm.js`),
  ]);
  const fsInit = (FS) => write(FS, withWordsInPlace(files.flat()));
  const python = await startPyodide(pyodide, { ...options, fsInit, _makeSnapshot: true }, module);
  await (await caches.open(cacheName)).put(address, new Response(snapshotOf(python, code)));
}

addEventListener("message", ({ data }) => {
  make(data)
    .catch((error) => console.warn("No snapshot was made:", error))
    .then(() => postMessage("done"));
});
