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
  return pyodide.makeMemorySnapshot();
}

/** Renew the two things in a snapshot that belong to the machine that made it. */
export function thaw(pyodide) {
  // Or every visitor would get the same random numbers.
  pyodide.pyimport("sys").modules.get("random")?.seed();
  setCallPointer(pyodide, pyodide._module._PyEM_CountArgsPtr ?? 0);
}
