// The page's side of offline play: registers the service worker and says how things stand.

import { site } from "./files.js";
import { flush } from "./journal.js";
import { makeSnapshot } from "./snapshot.js";

const { say } = pageLanguage;
const root = document.documentElement;
const isReady = () => root.hasAttribute("data-offline-ready");
const STATUS = {
  unsaved: () => say("Not saved for offline play yet"),
  saving: () => say("Saving for offline play…"),
  saved: () => say("Ready to play offline"),
  updated: () => say("Update now"),
  embedded: () => say("Plays offline from this file"),
  insecure: () => say("Offline play needs https"),
  unavailable: () => say("Offline play is not available"),
};
const READING_MS = 20_000; // good news goes once it has been seen
let snapshot; // a promise that it has been made, if it can be
let status;
let reading;
let known; // that the game plays offline, from the visit that saved it

const reload = () => flush().then(() => location.reload());

function show(next) {
  status = next;
  if (status !== STATUS.saved) known = false;
  const line = document.getElementById("offline-status");
  line.textContent = known ? "" : status();
  if (line.classList.toggle("update", status === STATUS.updated)) {
    const button = Object.assign(document.createElement("button"), { onclick: reload });
    button.append(...line.childNodes);
    line.append(button);
  }
  if (status === STATUS.saved && !known) {
    clearTimeout(reading);
    reading = setTimeout(() => {
      known = status === STATUS.saved;
      show(status);
    }, READING_MS);
  }
  const ready = [STATUS.saved, STATUS.updated, STATUS.embedded].includes(status);
  root.toggleAttribute("data-offline-ready", ready);
}

/** Have the worker check that its cache is whole, and mend it if not. */
function ask(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage({ version: site.version }, [port2]);
  });
}

async function report({ active, installing, waiting }) {
  if (!active) return show(installing || waiting ? STATUS.saving : STATUS.unsaved);
  if (active.state !== "activated") return;
  // A message would wake the old worker just as the browser stops it to make way for the new one.
  if ((installing || waiting) && isReady()) return;
  const { version, whole } = await ask(active);
  if (whole && version === site.version) {
    snapshot ??= makeSnapshot();
    await snapshot;
  }
  if (!whole) show(STATUS.unsaved);
  else show(version === site.version ? STATUS.saved : STATUS.updated);
}

let registration;

function follow() {
  for (const worker of [registration.installing, registration.waiting, registration.active]) {
    // A task later, the registration has caught up with the worker's new state.
    if (worker) worker.onstatechange = () => setTimeout(report, 0, registration);
  }
  report(registration);
}

async function refresh() {
  known ??= Boolean(navigator.serviceWorker.controller);
  const registered = registration?.active;
  registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  registration.onupdatefound = follow;
  follow();
  if (registered) await registration.update();
}

/** Whether a reload would bring a later version. The worker must have stored it first. */
async function fetchUpdate(outOfDate) {
  if (site.embedded) return false;
  if (!navigator.serviceWorker?.controller) return outOfDate();
  const stored = await navigator.serviceWorker.ready;
  await stored.update().catch(() => {}); // offline, another tab may have fetched it already
  const coming = stored.installing ?? stored.waiting ?? stored.active;
  while (!["activated", "redundant"].includes(coming.state)) {
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  }
  return (await ask(stored.active)).version !== site.version;
}

/** Reload as the host's latest version, and say whether there is one. */
export async function update(outOfDate) {
  const found = await fetchUpdate(outOfDate);
  if (found) await reload();
  return found;
}

export function keepOffline() {
  new MutationObserver(() => status && show(status)).observe(root, { attributeFilter: ["lang"] });
  if (site.embedded) return show(STATUS.embedded);
  if (!isSecureContext) return show(STATUS.insecure);
  const attempt = () =>
    refresh().catch(() => {
      if (!isReady()) show(STATUS.unavailable);
    });
  attempt();
  addEventListener("online", attempt);
  addEventListener("list-stored", attempt); // so that the worker stores the list's wide words
  // An app on a home screen may go for weeks without a reload, which is when browsers look for updates.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) attempt();
  });
}
