// A snapshot of Python's memory lets a return visit skip most of the start. It is made on the device.
// It rests on a private API of Pyodide's, so whenever it lets the page down, the next start goes without.

import { cacheName, site, url } from "./files.js";
import { pyodideOptions } from "./interpreter.js";
import { withBlankPages } from "./runtime/memory.js";
import { bytes } from "./tar.js";

// The memory points into the engine that made it, so each browser version has its own.
const address = () => url(`snapshot/memory?${encodeURIComponent(navigator.userAgent)}`);
const stored = () => caches.match(address(), { cacheName });
const ARCHIVES = ["stdlib/stdlib.tgz", "game/game.tgz", "words/words.tgz"];
const PATIENCE_MS = 60_000;
// Still set after a reload if the snapshot hung the page, or took the tab down with it.
const ON_TRIAL = "empty-squares:snapshot-on-trial";

/** The snapshot if an earlier visit stored it, or null. */
export async function takeSnapshot() {
  try {
    if (!site.folders.snapshot || sessionStorage[ON_TRIAL]) return null;
    const data = withBlankPages(await bytes(await stored()));
    if (!data.length) return null;
    sessionStorage[ON_TRIAL] = "yes";
    return data;
  } catch {
    return null; // not cached, blanked, or storage is blocked
  }
}

/** Make the snapshot in a worker, unless there is one. It never fails: at worst there is none. */
export async function makeSnapshot() {
  let worker;
  try {
    if (!site.folders.snapshot || (await stored())) return;
    if (sessionStorage[ON_TRIAL]) return await dropSnapshot();
    sessionStorage[ON_TRIAL] = "yes";
    addEventListener("pagehide", wentWell);
    worker = new Worker(url("web/snapshot-maker.js"), { type: "module" });
    const job = url("snapshot/warm-up.txt");
    const archives = ARCHIVES.map(url);
    worker.postMessage({ options: pyodideOptions(), archives, job, cacheName, address: address() });
    const ended = await new Promise((resolve) => {
      worker.onmessage = worker.onerror = resolve;
      setTimeout(resolve, PATIENCE_MS);
    });
    // What failed would fail again. A tab that ran out of time may only have been asleep.
    if (ended && !(await stored())) await dropSnapshot();
  } catch {
    // Storage is blocked or full, or the browser has no module workers.
  } finally {
    worker?.terminate();
    wentWell();
  }
}

export function wentWell() {
  try {
    sessionStorage.removeItem(ON_TRIAL);
  } catch {
    // Storage is blocked, so there was no snapshot.
  }
}

/** Blank the snapshot. Were it deleted, the same one would be made again. */
export async function dropSnapshot() {
  await (await caches.open(cacheName)).put(address(), new Response(""));
}
