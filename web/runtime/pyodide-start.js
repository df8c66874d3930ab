// Starts Pyodide from files that are here already.

import { thaw } from "./memory.js";
import { withStandIns } from "./stand-ins.js";

// Where the browser has JSPI, Pyodide runs Python on a second stack. Chromium's allocation sampler
// reads past the end of it, and kills the tab. Without these, every browser takes Safari's path.
function hideJspi() {
  for (const name of ["Suspending", "Suspender", "promising"]) delete WebAssembly[name];
}

function standIns(module, folder, onError) {
  const { Memory } = WebAssembly;
  const realFetch = fetch;
  // It asks for its code and standard library itself. Both are here, so the answers are empty.
  const fetchNothing = async (address, options) =>
    String(address).startsWith(folder) ? new Response("") : realFetch(address, options);
  // It would only log an error here, and then wait for ever.
  const instantiate = (_, imports) =>
    WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }), onError);
  // It makes a shared memory to sleep on, which a page cannot do, and which Chrome warns about.
  const unshared = new Proxy(Memory, {
    construct: (_, [options]) => new Memory({ ...options, shared: false }),
  });
  return [
    [globalThis, "fetch", fetchNothing],
    [WebAssembly, "instantiateStreaming", instantiate],
    [WebAssembly, "Memory", unshared],
  ];
}

/** `loadPyodide(options)`, from a `module` that is compiled already, and any `snapshot`. */
export async function startPyodide({ loadPyodide }, options, module, snapshot) {
  hideJspi();
  const start = () => loadPyodide({ ...options, _loadSnapshot: snapshot ?? undefined });
  const pyodide = await new Promise((resolve, reject) => {
    withStandIns(standIns(module, options.indexURL, reject), start).then(resolve, reject);
  });
  if (snapshot) thaw(pyodide);
  return pyodide;
}
