// What the page fetches after the start. game/ui/assets.py imports this as `site_files`.

import { bytes, keep, load, site, unzipped } from "./files.js";
import * as journal from "./journal.js";
import { untar, write } from "./tar.js";

const FILES_A_TASK = 100;

export function lateFiles(FS) {
  async function fetchAndWrite(name, progress) {
    const isList = name.startsWith("list-");
    let received = 0;
    const count = (length) => {
      received += length;
      progress(Math.min(1, received / site.sizes[name]));
    };
    const read = async (response) => {
      const archive = await unzipped(response);
      return [archive, untar(archive)];
    };
    const [archive, files] = await load(name, read, isList && count);
    if (isList) await keep(name, archive);
    while (files.length) {
      write(FS, files.splice(0, FILES_A_TASK));
      if (files.length) await new Promise((resolve) => setTimeout(resolve));
    }
  }

  // Those who ask while an archive is on its way share the download, and each hears how it goes.
  const begun = new Map();
  const done = new Set();
  function unpack(name, progress) {
    if (!begun.has(name)) {
      const listeners = [];
      const tell = (fraction) => {
        for (const listener of listeners) listener(fraction);
      };
      const end = fetchAndWrite(name, tell).then(
        () => void done.add(name),
        (error) => {
          begun.delete(name);
          throw error;
        },
      );
      begun.set(name, { listeners, end });
    }
    const { listeners, end } = begun.get(name);
    if (progress && !done.has(name)) listeners.push(progress);
    return end.finally(() => listeners.splice(0));
  }

  return {
    read: (name) => load(name, bytes),
    unpack,
    journal,
    is_unpacked: (name) => done.has(name),
    carried: Object.keys(site.sizes).join(" "),
    choose_language: pageLanguage.choose,
    show_language: pageLanguage.show,
  };
}
