// Chromium writes localStorage to disk many seconds late, so a browser that is killed loses what
// was on screen. IndexedDB is written at once. So each change is also noted there, with a rising
// stamp, and the latest stamp goes in localStorage. At the next start, the entries with a higher
// stamp are those that localStorage lost. They are read while Python starts.

import { objectStore } from "./database.js";

const STAMP = "empty-squares-journal"; // without the colon, so that no backup carries it
const STORE = "changes";
const DELAY_MS = 150; // until the tap that made the change has been painted
const PATIENCE_MS = 3000; // of the start, for IndexedDB

const changes = new Set(); // the keys that wait to be written down
let timer, writing, hear;
let working = true;

const lastStamp = () => Number(localStorage.getItem(STAMP)) || 0;
const orAfter = (ms, promise) => Promise.race([promise, new Promise((end) => setTimeout(end, ms))]);

const transact = objectStore(STAMP, STORE, (made) =>
  made.createObjectStore(STORE, { keyPath: "key" }).createIndex("stamp", "stamp"),
);

const lost = transact("readonly", (store) =>
  store.index("stamp").getAll(IDBKeyRange.lowerBound(lastStamp(), true)),
).catch(() => []);

/** Put back what localStorage lost, and say whether there was anything. */
export async function recover() {
  // The stamp is read again, since another tab may have made these changes just now.
  const entries = (await orAfter(PATIENCE_MS, lost))?.filter((e) => e.stamp > lastStamp());
  if (!entries?.length) return false;
  for (const { key } of entries) localStorage.removeItem(key); // first, to make room
  for (const { key, text } of entries) if (text !== null) localStorage.setItem(key, text);
  localStorage.setItem(STAMP, entries.at(-1).stamp);
  return true;
}

/** Have a function told whether the journal can be written, whenever that changes. */
export function watch(listener) {
  hear = listener;
}

function report(written) {
  if (written !== working) hear?.(written);
  working = written;
}

/** A key of localStorage has changed. */
export function note(key) {
  changes.add(key);
  timer ??= setTimeout(flush, DELAY_MS);
}

/** Write down the changes now. It resolves once they are on disk, or IndexedDB has refused. */
export function flush() {
  timer = void clearTimeout(timer);
  if (changes.size) {
    const stamp = Math.max(lastStamp() + 1, Date.now());
    const entries = [...changes].map((key) => ({ key, text: localStorage.getItem(key), stamp }));
    changes.clear();
    try {
      localStorage.setItem(STAMP, stamp);
    } catch {
      // It is full. The next start then puts back what is there already.
    }
    const write = (store) => entries.map((entry) => store.put(entry));
    writing = transact("readwrite", write).then(
      () => report(true),
      () => report(false),
    );
  }
  return Promise.resolve(writing);
}

// A hidden page may get no timer. A tab that still runs an older release keeps no journal.
document.addEventListener("visibilitychange", flush);
addEventListener("storage", ({ key, storageArea }) => {
  if (key?.startsWith("empty-squares:") && storageArea === localStorage) note(key);
});
