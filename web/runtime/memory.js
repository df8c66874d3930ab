// Snapshots of Python's memory: the build makes one under Node, and a return visit starts from it.

// Where the engine allows, Python calls C through this pointer, not by way of JavaScript.
// It points into the engine's function table, and an iPad's has no such entry.
function setCallPointer(pyodide, value) {
  const { HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_COUNT_ARGS_OFFSET } = pyodide._module;
  HEAP32[(__PyRuntime + HEAP32[__PyEM_EMSCRIPTEN_COUNT_ARGS_OFFSET / 4]) / 4] = value;
}

/** The memory of a new Pyodide that has run `code`. */
export async function snapshotAfter(code, loadPyodide, options) {
  const pyodide = await loadPyodide({ ...options, _makeSnapshot: true });
  // `runPython` would leave references to JavaScript objects, which no snapshot can hold.
  const [failed, traceback] = pyodide._api.rawRun(code);
  if (failed) throw new Error(traceback);
  setCallPointer(pyodide, 0);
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
  return Buffer.concat([length, Uint8Array.from(used), ...pages.filter((_, n) => used[n])]);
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

/** Renew the two things in a snapshot that belong to the machine that made it. */
export function thaw(pyodide) {
  // Or every visitor would get the same random numbers.
  pyodide.pyimport("sys").modules.get("random")?.seed();
  setCallPointer(pyodide, pyodide._module._PyEM_CountArgsPtr ?? 0);
}
