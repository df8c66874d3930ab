// A snapshot of Python's memory lets a return visit skip most of the start. It rests on a private
// API of Pyodide's, so whenever it lets the page down, the next start goes without.

import { bytes, cacheName, site, stored, url } from "./files.js";
import { withBlankPages } from "./runtime/memory.js";

const SNAPSHOT = "snapshot/memory.gz";
// Still set after a reload if the start hung, or took the tab down with it.
const ON_TRIAL = "empty-squares:snapshot-on-trial";

/** The snapshot if an earlier visit stored it, or null. It is never worth a download here. */
export async function takeSnapshot() {
  try {
    if (!site.folders.snapshot || sessionStorage[ON_TRIAL]) return null;
    const data = withBlankPages(await bytes(await stored(SNAPSHOT)));
    if (!data.length) return null;
    sessionStorage[ON_TRIAL] = "yes";
    return data;
  } catch {
    return null; // not cached, blanked, or storage is blocked
  }
}

export function startWentWell() {
  try {
    sessionStorage.removeItem(ON_TRIAL);
  } catch {
    // Storage is blocked, so there was no snapshot.
  }
}

/** Blank the snapshot. Were it deleted, the service worker would fetch the same one again. */
export async function dropSnapshot() {
  await (await caches.open(cacheName)).put(url(SNAPSHOT), new Response(""));
}
