// Chromium writes localStorage to disk many seconds late, so a browser that is killed loses what
// was on screen. IndexedDB is written at once. So each change is also noted there, with a rising
// stamp, and the latest stamp goes in localStorage. At the next start, the entries with a higher
// stamp are those that localStorage lost. They are read while Python starts.

const STAMP = "empty-squares-journal"; // without the colon, so that no backup carries it
const STORE = "changes";
const DELAY_MS = 150; // until the tap that made the change has been painted
const PATIENCE_MS = { start: 3000, write: 10000 }; // Safari has been known never to answer

const changes = new Set(); // the keys that wait to be written down
let database, timer, writing;

const lastStamp = () => Number(localStorage.getItem(STAMP)) || 0;
const orAfter = (ms, promise) => Promise.race([promise, new Promise((end) => setTimeout(end, ms))]);

function open() {
  const request = indexedDB.open(STAMP, 1);
  request.onupgradeneeded = () =>
    request.result.createObjectStore(STORE, { keyPath: "key" }).createIndex("stamp", "stamp");
  return new Promise((resolve, reject) => {
    request.onerror = reject;
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

async function transact(mode, use) {
  try {
    database ??= open();
    const transaction = (await database).transaction(STORE, mode);
    const request = use(transaction.objectStore(STORE));
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
    return request?.result;
  } catch (error) {
    database = null; // a tablet drops the connections of a sleeping page
    throw error;
  }
}

const lost = transact("readonly", (store) =>
  store.index("stamp").getAll(IDBKeyRange.lowerBound(lastStamp(), true)),
).catch(() => []);

/** Put back what localStorage lost, and say whether there was anything. */
export async function recover() {
  // The stamp is read again, since another tab may have made these changes just now.
  const entries = (await orAfter(PATIENCE_MS.start, lost))?.filter((e) => e.stamp > lastStamp());
  if (!entries?.length) return false;
  for (const { key } of entries) localStorage.removeItem(key); // first, to make room
  for (const { key, text } of entries) if (text !== null) localStorage.setItem(key, text);
  localStorage.setItem(STAMP, entries.at(-1).stamp);
  return true;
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
    const write = () => transact("readwrite", (store) => entries.map((entry) => store.put(entry)));
    writing = orAfter(PATIENCE_MS.write, write().catch(write)).catch(() => {});
  }
  return Promise.resolve(writing);
}

// A hidden page may get no timer. A tab that still runs an older release keeps no journal.
document.addEventListener("visibilitychange", flush);
addEventListener("storage", ({ key, storageArea }) => {
  if (key?.startsWith("empty-squares:") && storageArea === localStorage) note(key);
});
