// The files of this build, by names such as "game/game.tgz": from the host, or from the page
// itself in the single-file build.

import { inflate } from "./tar.js";

export const site = JSON.parse(document.getElementById("site").textContent);

export function url(name) {
  const [folder, ...rest] = name.split("/");
  return new URL(site.folders[folder] + rest.join("/"), location.href).href;
}

// sw.js names its caches in the same way.
export const cacheName = `empty-squares:${new URL("./", location.href).pathname}:${site.version}`;

const { say } = pageLanguage;

/** The service worker's copy of a file, if it has one. */
export async function stored(name) {
  try {
    return await caches.match(url(name), { cacheName });
  } catch {
    return undefined; // storage is blocked, or this is plain http
  }
}

/** Store a word list for offline play. The service worker then keeps it through updates. */
export async function keep(name, archive) {
  try {
    if (await stored(name)) return;
    await (await caches.open(cacheName)).put(url(name), new Response(archive));
    dispatchEvent(new Event("list-stored"));
  } catch {
    // Storage is blocked or full, or this is plain http or the single file.
  }
}

async function embedded(name) {
  const block = document.querySelector(`[data-file="${CSS.escape(name)}"]`);
  if (!block) return new Response(null, { status: 404 });
  return inflate((await fetch(`data:;base64,${block.textContent}`)).body);
}

// Some hosts answer for a missing file with the front page.
const found = ({ ok, headers }) => ok && !headers.get("Content-Type")?.startsWith("text/html");

async function open(name, options) {
  let response = await (site.embedded ? embedded(name) : fetch(url(name), options));
  // The browser may have cached the lack of it, in the middle of a deploy.
  if (!found(response) && !site.embedded)
    response = await fetch(url(name), { ...options, cache: "reload" });
  if (!found(response)) throw new Error("missing");
  return response;
}

async function count(stream, onBytes) {
  const reader = stream.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    onBytes(part.value.length);
  }
}

function damaged(name, cause) {
  const file = name.split("/").pop();
  const message = say("The file {file} is damaged or incomplete. Reload to try again.", { file });
  return Object.assign(new Error(message, { cause }), { file: url(name) });
}

/** Fetch a file, with `fetch`'s options, and hand the response to `read`. Any error names the file. */
export async function load(name, read, onBytes, options) {
  try {
    const response = await open(name, options);
    const counted = onBytes && count(response.clone().body, onBytes);
    return (await Promise.all([read(response), counted]))[0];
  } catch (cause) {
    throw damaged(name, cause);
  }
}

/** Run a classic script. Unlike a module, it comes from the service worker's cache compiled. */
export function runScript(name) {
  return new Promise((onload, reject) => {
    const src = import.meta.resolve(url(name));
    const onerror = () => reject(damaged(name));
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/** Compile while downloading, whatever MIME type the host gives WebAssembly. */
export function compiled(response) {
  const type = "application/wasm";
  // Only the browser's own response lets it reuse the machine code from an earlier visit.
  const typed = response.headers.get("Content-Type") === type;
  return WebAssembly.compileStreaming(
    typed ? response : new Response(response.body, { headers: { "Content-Type": type } }),
  );
}
