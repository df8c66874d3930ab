// IndexedDB, which holds the journal and the word lists that players import.

const PATIENCE_MS = 10_000; // Safari has been known never to answer

function open(name, create) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => create(request.result);
  return new Promise((resolve, reject) => {
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/** A function that runs `use(store)` as one transaction, and gives the result of its request. */
export function objectStore(databaseName, storeName, create) {
  let connection;

  async function attempt(mode, use) {
    connection ??= open(databaseName, create);
    const transaction = (await connection).transaction(storeName, mode);
    const request = use(transaction.objectStore(storeName));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request?.result);
      transaction.onabort = () => reject(transaction.error ?? new Error("IndexedDB gave up."));
    });
  }

  function disconnect(error) {
    connection = null;
    throw error;
  }

  return (mode, use) =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("IndexedDB did not answer.")), PATIENCE_MS);
      attempt(mode, use)
        .catch(disconnect)
        .catch(() => attempt(mode, use)) // a tablet drops the connections of a sleeping page
        .then(resolve, reject);
    }).catch(disconnect);
}

const lists = objectStore("empty-squares", "word-lists", (made) =>
  made.createObjectStore("word-lists"),
);

/** For game/ui/browser/word_store.py. */
export const wordLists = {
  get: (key) => lists("readonly", (store) => store.get(key)),
  put: (key, piece) => lists("readwrite", (store) => store.put(piece, key)),
  delete: (first, last) =>
    lists("readwrite", (store) => store.delete(IDBKeyRange.bound(first, last))),
};
