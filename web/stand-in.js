// Pyodide and PyScript reach for browser globals where they have no option to set instead.

/** For as long as `work` takes, replace each `owner[name]` in a list of [owner, name, value]. */
export async function withStandIns(standIns, work) {
  const originals = standIns.map(([owner, name]) => Object.getOwnPropertyDescriptor(owner, name));
  for (const [owner, name, value] of standIns) {
    Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  }
  try {
    return await work();
  } finally {
    for (const [index, [owner, name]] of standIns.entries()) {
      if (originals[index]) Object.defineProperty(owner, name, originals[index]);
      else delete owner[name];
    }
  }
}

/** What Pyodide needs in order to start from `module`, which is compiled already. */
export function forPyodide(module, folder, onError) {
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

function request(result) {
  const made = {};
  queueMicrotask(() => made.onsuccess({ target: { result } }));
  return made;
}

const emptyDatabase = {
  transaction: () => ({ objectStore: () => ({ getAllKeys: () => request([]) }) }),
  close() {},
};

// PyScript opens two databases as it starts, for features that the game does not use. One is
// shared with other apps, and neither opens when storage is blocked.
export const forPyScript = [[globalThis, "indexedDB", { open: () => request(emptyDatabase) }]];

// Where the browser has JSPI, Pyodide runs Python on a second stack. Chromium's allocation sampler
// reads past the end of it, and kills the tab. Without these, every browser takes Safari's path.
export function hideJspi() {
  for (const name of ["Suspending", "Suspender", "promising"]) delete WebAssembly[name];
}
