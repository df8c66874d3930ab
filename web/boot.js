// Shows how the start is going, and says why if it fails.
// A classic script in plain syntax, so that it still runs where the modules cannot. It runs in the
// page's head, so that Python is on its way while the page is laid out.
(() => {
  "use strict";

  const { say } = pageLanguage;
  const PATIENCE_SECONDS = 15;
  const root = document.documentElement;
  const site = JSON.parse(document.getElementById("site").textContent);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  let silentSeconds = 0;
  let waitingFor = "start.js";
  let failed = false;

  async function warn(message) {
    await parsed;
    if (message) likeness.leave();
    const alert = document.getElementById("start-error");
    alert.textContent = message;
    alert.hidden = !message;
    root.toggleAttribute("data-failed", Boolean(message));
  }

  function fail(cause) {
    if (failed || root.hasAttribute("data-ready")) return;
    failed = true;
    clearInterval(watchdog);
    warn(`${say("The game cannot start.")} ${cause}`);
  }

  async function progress(fraction, text, awaited) {
    await parsed;
    if (failed) return;
    if (silentSeconds >= PATIENCE_SECONDS) warn("");
    silentSeconds = 0;
    waitingFor = awaited;
    document.getElementById("progress").value = fraction;
    const label = document.getElementById("progress-text");
    if (label.textContent !== text) label.textContent = text;
  }

  // Ticks are counted, not clock time, so a slow device that is hard at work is not "stalled".
  const watchdog = setInterval(() => {
    if (++silentSeconds !== PATIENCE_SECONDS) return;
    const file = waitingFor;
    warn(
      say("The start has stalled, waiting for {file}. Check the connection, or reload.", { file }),
    );
  }, 1000);

  const ready = new Promise((resolve) => {
    new MutationObserver(resolve).observe(root, { attributeFilter: ["data-ready"] });
  }).then(() => {
    clearInterval(watchdog);
    warn("");
  });

  function typeFault(file, type) {
    if (type === "text/html")
      return say("The file {file} is missing: a web page came instead.", { file });
    const wanted = { js: "text/javascript", css: "text/css" }[file.split(".").pop()];
    if (!wanted || type === wanted || /(java|ecma)script/.test(type)) return "";
    return say("The host sends {file} with the MIME type {type}, not {wanted}.", {
      file,
      type,
      wanted,
    });
  }

  // What is wrong with one file as the host serves it. Asking afresh also mends a bad cached copy.
  async function faultOf(url) {
    const file = url.split("/").pop();
    try {
      const response = await fetch(url, { cache: "reload" });
      await response.blob();
      const { ok, status } = response;
      if (!ok) return say("The file {file} is missing (HTTP {status}).", { file, status });
      return typeFault(file, (response.headers.get("Content-Type") || "none").split(";")[0]);
    } catch {
      return say("The file {file} could not be downloaded. Check the connection, then reload.", {
        file,
      });
    }
  }

  // A host may let the browser keep a page for longer than it keeps that page's files.
  async function outOfDate() {
    try {
      const signal = AbortSignal.timeout(PATIENCE_SECONDS * 1000);
      const page = await (await fetch(location.href, { cache: "reload", signal })).text();
      return page.includes('id="site"') && !page.includes(site.version);
    } catch {
      return false; // the host cannot be reached
    }
  }

  async function explain(error) {
    console.error(error);
    const cause = `${error.message || error}`.trim().split("\n").pop();
    if (error.name === "PythonError")
      return fail(say("Python stopped with {error}", { error: cause }));
    if (location.protocol === "file:") return fail(cause);
    // Browsers do not say which module of a graph failed, or why, so look at them all.
    const modules = [...document.querySelectorAll("link[rel=modulepreload]")];
    const suspects = error.file ? [error.file] : modules.map((link) => link.href);
    const fault = (await Promise.all(suspects.map(faultOf))).find(Boolean);
    fail(fault || cause);
    const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
    if (fault && !reloaded && (await outOfDate())) location.reload();
  }

  const needs = say("The game needs Safari 16.4, Chrome 112, Firefox 113 or later.");
  const styled = getComputedStyle(root).getPropertyValue("--desk");
  parsed.then(() => document.getElementById("no-boot").remove());
  if (typeof WebAssembly !== "object" || !WebAssembly) {
    const cause = say(
      "WebAssembly is missing or switched off in this browser, as in Lockdown Mode.",
    );
    fail(`${cause} ${needs}`);
  } else if (typeof DecompressionStream !== "function") {
    fail(`${say("This browser is too old.")} ${needs}`);
  } else if (location.protocol === "file:" && !site.embedded) {
    fail(say("This page needs a web server. To play from disk, build it with --single-file."));
  } else if (!styled) {
    const file = document.querySelector("link[rel=stylesheet]").href;
    explain({ file, message: say("The style sheet, app.css, did not load. Reload to try again.") });
  } else {
    // The single file holds its files at its end.
    Promise.resolve(site.embedded && parsed)
      .then(() => import("./start.js"))
      .then((module) => module.start({ progress, parsed, ready, outOfDate }))
      .catch(explain);
  }
})();
