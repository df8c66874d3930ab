// The service worker: keeps one whole version of the site for offline play.
//
// Every file but the page has its content's hash in its address, so a page can only ever get the
// files of its own version. A new version is stored beside the old one, and its page goes in last.

// The build fills this in: {version, files: {address: [SHA-256, MIME type]}}.
const { version, files } = BUILD;

const scope = new URL("./", location.href);
const prefix = `empty-squares:${scope.pathname}:`;
const cacheName = prefix + version;
const page = new URL("index.html", scope).href;
const expected = new Map(
  Object.entries(files).map(([path, facts]) => [new URL(path, scope).href, facts]),
);
const PARALLEL_DOWNLOADS = 4;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

async function stored(address) {
  const own = await caches.match(address, { cacheName });
  if (own) return own;
  for (const name of await ownCaches()) {
    const response = await caches.match(address, { cacheName: name });
    if (response) return response;
  }
}

/** A browser keeps the machine code that it made on the first visit beside its HTTP cache's copy. */
async function withMachineCode(address) {
  const copy = await fetch(address, { cache: "only-if-cached", mode: "same-origin" }).catch(
    () => null,
  );
  return copy?.ok && copy.headers.get("Content-Type") === "application/wasm"
    ? copy
    : stored(address);
}

async function sha256(data) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return btoa(String.fromCharCode(...digest));
}

async function download(address, cache) {
  const [hash, type] = expected.get(address);
  const response = await fetch(address, { cache });
  const data = await response.clone().arrayBuffer();
  const zipped = /\.t?gz$/.test(address);
  // Archives are kept unzipped, for a quicker start, and hashed so: some hosts unzip them anyway.
  const body =
    zipped && new Uint8Array(data)[0] === 0x1f
      ? await new Response(
          new Response(data).body.pipeThrough(new DecompressionStream("gzip")),
        ).arrayBuffer()
      : data;
  if ((await sha256(body)) !== hash) throw new Error(`${address} is not the file of this version`);
  // The browser keeps compiled code only for its own responses.
  const asSent =
    !zipped && !response.redirected && response.headers.get("Content-Type")?.startsWith(type);
  return asSent ? response : new Response(body, { headers: { "Content-Type": type } });
}

async function downloadPage() {
  const response = await fetch(page, { cache: "reload" });
  const html = await response.text();
  // Not by hash, since hosts add snippets of their own to pages.
  if (!response.ok || !html.includes(version) || !html.includes("</html>")) {
    throw new Error("index.html is not the page of this version");
  }
  // Made anew, since a redirected response cannot answer a navigation.
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  return new Response(html, { headers });
}

/** Which language's word list lies at an address, in any version. */
const listOf = (address) => address.match(/\/static\/list-([\w-]+)-\w+\/[^/]+$/)?.[1];

/** Every file that play needs, but for the word lists that no page has stored, in this version or another. */
async function wanted() {
  const chosen = new Set([undefined]);
  for (const name of await ownCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) chosen.add(listOf(url));
  }
  const forPlay = [...expected.keys()].filter((address) => !address.endsWith("-source.zip"));
  return forPlay.filter((address) => chosen.has(listOf(address)));
}

/** Store whatever this version's cache lacks. */
async function fill() {
  const cache = await caches.open(cacheName);
  const present = new Set((await cache.keys()).map((request) => request.url));
  const missing = (await wanted()).filter((address) => !present.has(address));
  async function work() {
    while (missing.length) {
      const address = missing.pop();
      try {
        const response =
          (await stored(address)) ??
          (await download(address, "default").catch(() => download(address, "reload")));
        await cache.put(address, response);
      } catch (error) {
        missing.length = 0;
        throw error;
      }
    }
  }
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
  if (!present.has(page)) await cache.put(page, await downloadPage());
}

async function install() {
  try {
    await fill();
  } catch (error) {
    // A cache with its page is whole: this version has been here before, and may be in use.
    // A first version's cache may hold the word list of the open page.
    const isNeeded = !registration.active || (await caches.match(page, { cacheName }));
    if (!isNeeded) await caches.delete(cacheName);
    throw error;
  }
  // Open pages play on: their files stay until `sweep` finds that none is left.
  await skipWaiting();
}

/** Delete earlier versions, if the only open page runs this one. */
async function sweep() {
  // In order of creation. A later cache belongs to an update that is on its way.
  const names = await ownCaches();
  const earlier = names.slice(0, Math.max(0, names.indexOf(cacheName)));
  const windows = await clients.matchAll({ includeUncontrolled: true });
  const pages = windows.filter((client) => isPage(new URL(client.url)));
  if (pages.length > 1 || registration.installing || registration.waiting) return;
  for (const name of earlier) await caches.delete(name);
}

function isPage({ origin, pathname }) {
  return [scope.href, page].includes(origin + pathname);
}

async function answer(request, lookup) {
  return (await lookup.catch(() => null)) ?? fetch(request);
}

async function check({ data, ports }) {
  const whole = await fill().then(
    () => true,
    () => false,
  );
  if (whole && data.version === version) await sweep();
  ports[0].postMessage({ version, whole });
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(check(event)));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && isPage(new URL(request.url))) {
    event.respondWith(answer(request, caches.match(page, { cacheName })));
  } else if (expected.has(request.url) && request.url.endsWith(".wasm")) {
    event.respondWith(answer(request, withMachineCode(request.url)));
  } else if (expected.has(request.url) || request.url.startsWith(`${scope}static/`)) {
    event.respondWith(answer(request, stored(request.url)));
  }
});
