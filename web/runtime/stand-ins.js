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
