// Starts PyScript without the work that the game has no use for.

import { withStandIns } from "./stand-ins.js";

function request(result) {
  const made = {};
  queueMicrotask(() => made.onsuccess({ target: { result } }));
  return made;
}

// PyScript opens two databases as it starts, for features that the game does not use. One is
// shared with other apps, and neither opens when storage is blocked.
const emptyDatabase = {
  transaction: () => ({ objectStore: () => ({ getAllKeys: () => request([]) }) }),
  close() {},
};

// PyScript's first script writes out the source of `pyscript`, which is here already, compiled.
function skipScript(interpreter, script) {
  const { runPythonAsync } = interpreter;
  interpreter.runPythonAsync = async (code, ...rest) =>
    code.trim() === script.trim() ? undefined : runPythonAsync(code, ...rest);
}

// PyScript only logs what a script raises.
function hearErrors(io, onError) {
  const { stderr } = io;
  io.stderr = (error) => (error instanceof Error ? onError(error) : stderr(error));
}

/** Resolves once PyScript has its interpreter; calls `onError` with whatever main.py raises. */
export function startPyScript(address, onError) {
  const indexedDB = { open: () => request(emptyDatabase) };
  return withStandIns([[globalThis, "indexedDB", indexedDB]], async () => {
    const { hooks, stdlib } = await import(address);
    await new Promise((resolve) => {
      hooks.main.onReady.add(({ interpreter, io }) => {
        skipScript(interpreter, stdlib);
        hearErrors(io, onError);
        resolve();
      });
    });
  });
}
