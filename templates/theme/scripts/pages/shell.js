/** What surrounds every page: the skip link, the light and dark switch, the map's link, and help on the 404 page. */

import { siteUrl } from "../ui/addresses.js";
import { element } from "../ui/dom.js";
import { t } from "../ui/strings.js";

export function startShell() {
  document.body.prepend(element("a", { class: "pi-skip", href: "#main" }, t("widgets.skip")));
  addSchemeSwitch();
  measureHeader();
  suggestSearchForMissingPage();
  linkToMap();
}

/** The map needs a script anyway, so its link costs a paper's page no bytes. */
function linkToMap() {
  const page = document.querySelector(".pi-paper");
  const paper = page?.getAttribute("data-paper-id");
  if (!PROVIDED.hasMap || !page || !paper) return;
  const href = siteUrl(`map.html?${new URLSearchParams({ paper })}`);
  const link = element("a", { class: "pi-map-link", href }, t("widgets.map"));
  (document.querySelector(".pi-related") ?? page).append(link);
}

/** On a phone all but the search box scrolls away, and the links above it may take several lines. */
function measureHeader() {
  const header = document.querySelector(".pi-header");
  if (!(header instanceof HTMLElement)) return;
  new ResizeObserver(() => header.style.setProperty("--pi-header-full", `${header.clientHeight}px`)).observe(header);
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
    page.dataset.scheme = isDark() !== darkByDefault() ? "" : isDark() ? "light" : "dark";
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
  if (words !== "404") box.value = words.replace(/%20|[-_]/g, " ");
}
