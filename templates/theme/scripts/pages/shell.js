/** What surrounds every page: the skip link, menus, the light and dark switch, the map's link, and the 404's help. */

import { siteUrl } from "../ui/addresses.js";
import { element } from "../ui/dom.js";
import { t } from "../ui/strings.js";

export function startShell() {
  document.body.prepend(element("a", { class: "pi-skip", href: "#main" }, t("widgets.skip")));
  addSchemeSwitch();
  closeMenusWhenLeft();
  suggestSearchForMissingPage();
  linkToMap();
}

/** Link a paper's page to its place on the map. The map needs a script anyway, so the HTML leaves the link out. */
function linkToMap() {
  const page = document.querySelector(".pi-paper");
  const paper = page?.getAttribute("data-paper-id");
  if (!PROVIDED.hasMap || !page || !paper) return;
  const href = siteUrl(`map.html?${new URLSearchParams({ paper })}`);
  const link = element("a", { class: "pi-map-link", href }, t("widgets.map"));
  (document.querySelector(".pi-related") ?? page).append(link);
}

/** Close a header menu on Escape, or when the reader goes elsewhere. Opening one needs no script. */
function closeMenusWhenLeft() {
  const openMenu = () => document.querySelector(".pi-header nav > details[open]");
  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      // In the phone's menu, closing one would move whatever is being pressed.
      const isInside = target instanceof Element && target.closest(":popover-open, .pi-header details[open]");
      if (!isInside) openMenu()?.removeAttribute("open");
    });
  }
  document.addEventListener("keydown", ({ key }) => {
    const menu = key === "Escape" && openMenu();
    if (!menu) return;
    menu.removeAttribute("open");
    menu.querySelector("summary")?.focus();
  });
}

function addSchemeSwitch() {
  const page = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const darkByDefault = () => system.matches || page.classList.contains("pi-dark");
  const isDark = () => (page.dataset.scheme ? page.dataset.scheme === "dark" : darkByDefault());
  const button = element("button", { class: "pi-scheme", type: "button", "aria-label": t("widgets.dark") });
  const show = () => {
    button.setAttribute("aria-pressed", String(isDark()));
    document.body.dataset.mdColorScheme = isDark() ? "slate" : "default"; // What an owner's Material CSS looks for.
  };
  button.addEventListener("click", () => {
    // Switching back to the default goes back to following the system.
    const opposite = isDark() ? "light" : "dark";
    page.dataset.scheme = isDark() === darkByDefault() ? opposite : "";
    show();
    try {
      localStorage.piScheme = page.dataset.scheme;
    } catch {
      // The choice then lasts for this page only.
    }
  });
  system.addEventListener("change", show);
  show();
  document.querySelector(".pi-header")?.append(button);
}

function suggestSearchForMissingPage() {
  const box = document.querySelector("#pi-not-found input");
  if (!(box instanceof HTMLInputElement)) return;
  const name = (location.pathname.split("/").filter(Boolean).pop() ?? "").split(".")[0];
  const words = location.pathname.includes("/papers/") ? name.replace(/-[a-z0-9]{6,}$/, "") : name;
  if (words !== "404") box.value = decoded(words).replace(/[-_]/g, " ");
}

/** @param {string} text Part of an address, in which a stray % stays as it is. */
function decoded(text) {
  return new URLSearchParams(`text=${text.replace(/[+&]/g, encodeURIComponent)}`).get("text") ?? text;
}
