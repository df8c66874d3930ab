// Paints Home or the board before Python runs, from a description of the stage as last drawn.
// It is rebuilt node by node, so that a player's text stays text.
// biome-ignore lint/correctness/noUnusedVariables: boot.js and late.js use it
const likeness = (() => {
  const KEY = "empty-squares-likeness";
  const PASSING = "#banners, #announcer, #offline-status"; // what they said is old news
  const NAMED_BY = ["square", "card", "key", "place", "dialog", "screen"].map((n) => `data-${n}`);
  const root = document.documentElement;
  const { version } = JSON.parse(document.getElementById("site").textContent);
  let stage; // the real one, while the likeness stands in for it
  let copy;
  let taps = [];

  function describe(node) {
    if (!(node instanceof Element)) return node.nodeType === Node.TEXT_NODE ? node.data : "";
    const attributes = Object.fromEntries([...node.attributes].map((a) => [a.name, a.value]));
    const children = node.matches(PASSING) ? [] : [...node.childNodes].map(describe);
    return [node.localName, attributes, ...children];
  }

  function build(description, space = root.namespaceURI) {
    if (typeof description === "string") return description;
    const [tag, { style, ...attributes }, ...children] = description;
    const own = tag === "svg" ? "http://www.w3.org/2000/svg" : space;
    const node = document.createElementNS(own, tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    if (style) node.style.cssText = style; // a strict host refuses the attribute
    node.append(...children.map((child) => build(child, own)));
    return node;
  }

  /** What was kept, if it is what Python is about to show. */
  function recalled() {
    const kept = JSON.parse(localStorage[KEY]);
    const pointer = "empty-squares:current";
    const { game } = JSON.parse(sessionStorage[pointer] ?? localStorage[pointer]);
    const elsewhere = location.hash || sessionStorage["empty-squares:screen"]?.includes('"screen"');
    const fits = kept.version === version && kept.lang === root.lang && kept.game === game;
    return fits && !elsewhere ? kept : null;
  }

  /** A square, and the last button after it. */
  function remember(event) {
    event.stopPropagation();
    const target = event.target.closest("[data-square], button");
    const name = target && NAMED_BY.find((each) => target.hasAttribute(each));
    if (!name) return;
    const selector = `[${name}="${CSS.escape(target.getAttribute(name))}"]`;
    copy.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
    if (name === "data-square") taps = [[selector], null];
    else taps[1] = [selector, name === "data-card" ? undefined : target.textContent];
    if (name !== "data-square") target.setAttribute("aria-busy", "true");
    target.focus();
  }

  /** A move is made only on the board that the player saw, and by the button that they saw. */
  function replay() {
    const marks = (of) => [...of.querySelectorAll("[data-mark]")].map((c) => c.dataset.mark).join();
    const same = marks(copy) === marks(stage);
    for (const [selector, label] of taps.filter(Boolean)) {
      const fits = (target) => label === undefined || (same && target.textContent === label);
      [...stage.querySelectorAll(selector)].find(fits)?.click();
    }
  }

  function paint(kept) {
    stage = document.querySelector("main");
    copy = build(kept.stage);
    copy.querySelector("#home").hidden = kept.root.mode !== "home";
    copy.addEventListener("click", remember);
    Object.assign(root.dataset, kept.root, { likeness: "painted" });
    stage.replaceWith(copy);
    new MutationObserver(replay).observe(root, { attributeFilter: ["data-ready"] });
  }

  function leave() {
    if (copy?.isConnected) {
      copy.replaceWith(stage);
      for (const name of ["mode", "facing", "turning", "patterns"]) delete root.dataset[name];
    }
    delete root.dataset.likeness;
  }

  try {
    const kept = recalled();
    if (kept) root.dataset.likeness = "coming"; // the blank board must not flash first
    addEventListener("DOMContentLoaded", () => {
      try {
        if (kept) paint(kept);
      } catch {
        leave();
      }
    });
  } catch {
    // Nothing was kept, or storage is blocked.
  }

  return {
    leave,
    /** Keep the stage for the next visit to a game, as "home" or "board", or else forget it. */
    keep(game, view) {
      const { facing, turning, patterns } = root.dataset;
      const marks = view === "home" ? { mode: view, patterns } : { facing, turning, patterns };
      try {
        localStorage.removeItem(KEY);
        if (!view) return;
        const drawn = describe(document.querySelector("main"));
        const kept = { version, lang: root.lang, game, root: marks, stage: drawn };
        localStorage.setItem(KEY, JSON.stringify(kept));
      } catch {
        // Storage is blocked or full, so the next visit waits for Python.
      }
    },
  };
})();
