// Chooses the page's language, and translates what shows before Python starts. The messages come
// from the catalogues in locales/: see game/site/page_text.py.
// A classic script, so that it runs before the first paint, and where the modules cannot.
window.pageLanguage = (() => {
  "use strict";

  const root = document.documentElement;
  const tables = { en: {}, ...JSON.parse(document.getElementById("messages").textContent) };
  const ATTRIBUTES = ["aria-label", "title", "placeholder"];

  /** The first of these languages that the page speaks, or else the device's, or else English. */
  function choose(...wanted) {
    const tags = [...wanted, ...navigator.languages, "en"].map((tag) => `${tag}`.toLowerCase());
    const codes = Object.keys(tables);
    return tags
      .flatMap((tag) => [tag, tag.split("-")[0]])
      .map((tag) => codes.find((code) => code.toLowerCase() === tag))
      .find(Boolean);
  }

  function say(message, fields = {}) {
    return (tables[root.lang]?.[message] ?? message).replace(/{(\w+)}/g, (_, name) => fields[name]);
  }

  // The text nodes and attributes that the page came with: their English, and what they last said.
  const texts = new Map();
  const isMessage = (text) => Object.values(tables).some((table) => Object.hasOwn(table, text));

  function translate(node) {
    const text = texts.get(node);
    if (node.nodeValue !== text.shown) return; // Python has taken it over
    node.nodeValue = text.shown = say(text.english);
  }

  function adopt(node) {
    const english = node?.nodeValue.trim().replace(/\s+/g, " ");
    if (!english || texts.has(node) || !isMessage(english)) return;
    texts.set(node, { english, shown: node.nodeValue });
    translate(node);
  }

  function adoptAll() {
    adopt(document.querySelector("meta[name=description]")?.getAttributeNode("content"));
    for (const element of document.querySelectorAll("body :not(#sheet *, script), #example *")) {
      for (const name of ATTRIBUTES) adopt(element.getAttributeNode(name));
      if (!element.translate && !element.hasAttribute("data-message")) continue;
      for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) adopt(node);
    }
  }

  function show(code) {
    root.lang = code;
    for (const node of texts.keys()) translate(node);
    const manifest = code === "en" ? "manifest.json" : `manifest-${code}.json`;
    document.querySelector("link[rel=manifest]")?.setAttribute("href", manifest);
  }

  function setting() {
    try {
      const { language } = JSON.parse(localStorage["empty-squares:settings"]);
      return typeof language === "string" ? language : "";
    } catch {
      return ""; // no settings, or storage is blocked
    }
  }

  show(choose(new URLSearchParams(location.search).get("lang"), setting()));
  // As the page is read, since a part of it may be painted before the rest has come.
  const reading = new MutationObserver(adoptAll);
  reading.observe(root, { childList: true, subtree: true });
  const finish = () => {
    reading.disconnect();
    adoptAll();
  };
  document.addEventListener("readystatechange", finish, { once: true });

  return {
    choose,
    say,
    /** Change to a language that the player chose. A reload must not go back to `?lang=`. */
    show(code) {
      const address = new URL(location.href);
      if (address.searchParams.has("lang")) {
        address.searchParams.delete("lang");
        history.replaceState(history.state, "", address);
      }
      show(code);
    },
  };
})();
