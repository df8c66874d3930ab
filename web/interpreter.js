// The module that PyScript loads as its interpreter: Pyodide, already starting, with the game's
// files in place. It starts from a snapshot of its memory if an earlier visit cached one.

import { compiled, load, runScript, site, stored, unzipped, url } from "./files.js";
import { thaw } from "./snapshot.js";
import { forPyodide, hideJspi, withStandIns } from "./stand-in.js";
import { untar } from "./tar.js";

const [WASM, ...ARCHIVES] = Object.keys(site.sizes);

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

/** Begin at once, without waiting for PyScript to ask. `snapshot` is a promise of bytes or null. */
export function startPython(snapshot, onDownload) {
  hideJspi();
  const sum = (sizes) => [...sizes].reduce((a, b) => a + b);
  const left = new Map(Object.entries(site.sizes));
  const total = sum(left.values());
  // Counting costs a copy of every byte, which is wasted on files that are here already.
  const cached = stored(WASM);
  async function download(name, read) {
    const count = (length) => {
      left.set(name, Math.max(0, left.get(name) - length));
      const awaited = [...left.keys()].find((other) => left.get(other));
      onDownload(1 - sum(left.values()) / total, awaited);
    };
    return load(name, read, (await cached) ? undefined : count);
  }
  starting = Promise.all([
    import(url("runtime/pyodide.js")),
    download(WASM, compiled),
    Promise.all(ARCHIVES.map((name) => download(name, unzipped))),
    snapshot,
    runScript("runtime/pyodide.asm.js"),
  ]).then((parts) => boot(...parts));
  return starting;
}

async function boot(runtime, module, archives, snapshot) {
  const options = {
    indexURL: url("runtime/"),
    lockFileContents: { info: site.pyodide.info, packages: {} },
    fsInit(FS) {
      for (const archive of archives) untar(FS, archive);
    },
    _loadSnapshot: snapshot ?? undefined,
  };
  const pyodide = await new Promise((resolve, reject) => {
    const standIns = forPyodide(module, options.indexURL, reject);
    withStandIns(standIns, () => runtime.loadPyodide(options)).then(resolve, reject);
  });
  if (snapshot) thaw(pyodide);
  return pyodide;
}
