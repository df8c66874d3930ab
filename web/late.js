// What the page fetches after the start. game/ui/assets.py imports this as `site_files`.

import { wordLists } from "./database.js";
import { keep, load, runScript, site } from "./files.js";
import * as journal from "./journal.js";
import { update } from "./offline.js";
import { bytes, untar, unzipped, write } from "./tar.js";

const FILES_A_TASK = 100;
const PATIENCE_MS = 20_000; // for the next bytes of a download
const BYTES_A_TASK = 2 ** 16;

/** Bytes as a stream that gives a little in each task, since a browser unzips all it has at once. */
function inSlices(data) {
  let at = 0;
  return new ReadableStream({
    async pull(stream) {
      await new Promise((resolve) => setTimeout(resolve));
      stream.enqueue(data.subarray(at, at + BYTES_A_TASK));
      at += BYTES_A_TASK;
      if (at >= data.length) stream.close();
    },
  });
}

export function lateFiles(FS, outOfDate) {
  // The browser's cache would queue a new request for these behind the one that hangs.
  const abandoned = new Set();

  /** As `load`, but it gives up on silence. The error is named "OutOfDate" if a reload would help. */
  async function download(name, read, onBytes, stop = new AbortController()) {
    let timer = setTimeout(() => stop.abort(), PATIENCE_MS);
    const heard = (length) => {
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), PATIENCE_MS);
      onBytes?.(length);
    };
    const cache = abandoned.has(name) ? "no-store" : "default";
    stop.signal.onabort = () => abandoned.add(name);
    try {
      return await load(name, read, heard, { signal: stop.signal, cache });
    } catch (error) {
      if (!stop.signal.aborted && (await outOfDate())) error.name = "OutOfDate";
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  async function fetchAndWrite(name, { listeners, stop }) {
    let received = 0;
    const count = (length) => {
      received += length;
      for (const listener of listeners) listener?.(Math.min(1, received / site.sizes[name]));
    };
    const read = async (response) => {
      const archive = await unzipped(response, name.endsWith("/wide.tgz") ? inSlices : undefined);
      return [archive, untar(archive)];
    };
    const [archive, files] = await download(name, read, count, stop);
    if (name.startsWith("list-")) await keep(name, archive);
    while (files.length) {
      write(FS, files.splice(0, FILES_A_TASK));
      if (files.length) await new Promise((resolve) => setTimeout(resolve));
    }
  }

  // Those who ask while an archive is on its way share the download, and each hears how it goes.
  const underWay = new Map();

  /** A caller that stops waiting aborts its `signal`, and the last to do so stops the download. */
  async function unpack(name, progress, signal) {
    let job = underWay.get(name);
    if (!job || job.stop.signal.aborted) {
      job = { listeners: [], stop: new AbortController() };
      job.end = fetchAndWrite(name, job).finally(() => job.stop.abort());
      underWay.set(name, job);
    }
    job.listeners.push(progress);
    await new Promise((resolve, reject) => {
      job.end.then(resolve, reject);
      signal?.addEventListener("abort", resolve);
    }).finally(() => {
      job.listeners.splice(job.listeners.indexOf(progress), 1);
      if (!job.listeners.length) job.stop.abort();
    });
  }

  return {
    read: (name) => download(name, bytes),
    unpack,
    journal,
    likeness,
    update: () => update(outOfDate),
    word_lists: wordLists,
    run_script: runScript,
    relays: (site.relays ?? []).join(" ").replaceAll("*", location.hostname),
    public_relays: site.public === true,
    carried: Object.keys(site.sizes).join(" "),
    choose_language: pageLanguage.choose,
    show_language: pageLanguage.show,
  };
}
