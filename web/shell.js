// What cannot wait for Python: the theme, a first visit's example, and an early tap.
(() => {
  const root = document.documentElement;
  root.dataset.scripted = ""; // without scripts, nothing is loading and no button would work

  try {
    if (!localStorage["empty-squares:current"] && !location.hash) root.dataset.firstVisit = "";
    root.dataset.theme = JSON.parse(localStorage["empty-squares:settings"]).theme;
  } catch {
    // No settings, or storage is blocked: follow the device.
  }

  for (const input of ["click", "keydown", "hashchange", "storage"]) {
    addEventListener(input, () => delete root.dataset.firstVisit, { capture: true, once: true });
  }

  const remember = ({ target }) => {
    if (root.hasAttribute("data-ready")) {
      document.removeEventListener("click", remember);
    } else if (target.matches("[data-square], #ways button")) {
      // The last tap wins. Python acts on it once it is up.
      document.querySelector("#ways [aria-busy]")?.removeAttribute("aria-busy");
      if (target.dataset.square) root.dataset.earlyTap = target.dataset.square;
      else target.setAttribute("aria-busy", "true");
      target.focus();
    }
  };
  document.addEventListener("click", remember);
})();
