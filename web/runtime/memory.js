// Snapshots of Python's memory: a worker makes one, and a return visit starts from it.

/** The memory of a Pyodide that was started with `_makeSnapshot`, once it has run `code`. */
export function snapshotOf(pyodide, code) {
  // `runPython` would leave references to JavaScript objects, which no snapshot can hold.
  const [failed, traceback] = pyodide._api.rawRun(code);
  if (failed) throw new Error(traceback);
  return withoutBlankPages(pyodide.makeMemorySnapshot());
}

// Nearly half of the memory is blank, and a return visit waits for every byte to come from disk.
// So a stored snapshot is its length, a byte for each page, and then the pages that are not blank.
const PAGE = 2 ** 16;

function withoutBlankPages(memory) {
  const pages = [];
  for (let at = 0; at < memory.length; at += PAGE) pages.push(memory.subarray(at, at + PAGE));
  const used = pages.map((page) => page.some(Boolean));
  const length = new Uint8Array(Uint32Array.of(memory.length).buffer);
  return new Blob([length, Uint8Array.from(used), ...pages.filter((_, n) => used[n])]);
}

/** The memory that a stored snapshot holds. */
export function withBlankPages(stored) {
  const memory = new Uint8Array(new Uint32Array(stored.buffer, 0, 1)[0]);
  const count = Math.ceil(memory.length / PAGE);
  for (let page = 0, at = 4 + count; page < count; page++) {
    if (!stored[4 + page]) continue;
    memory.set(stored.subarray(at, at + PAGE), page * PAGE);
    at += PAGE;
  }
  return memory;
}

/** Or every visit would get the same random numbers. */
export function thaw(pyodide) {
  pyodide.pyimport("sys").modules.get("random")?.seed();
}
