/** A menu that downloads a list of papers in any of the formats. */

import { element } from "../ui/dom.js";
import { t } from "../ui/strings.js";
import { actionButton, download, statusLine } from "../ui/widgets.js";
import { FORMATS } from "./formats.js";

/**
 * @param {() => Promise<import("./citation.js").Cited[]>} loadPapers Called only when a format is chosen.
 * @param {string} fileName Without an extension.
 * @returns {HTMLElement}
 */
export function exportMenu(loadPapers, fileName) {
  const status = statusLine();
  const summary = element("summary", { class: "pi-button" }, t("cite.export"));
  let isBusy = false;

  /** @param {typeof FORMATS[0]} format */
  async function save(format) {
    if (isBusy) return;
    isBusy = true;
    status.textContent = t("cite.collecting");
    try {
      const papers = await loadPapers();
      if (papers.length) download(`${fileName}.${format.extension}`, format.write(papers));
      status.textContent = papers.length ? t("cite.exported", { count: papers.length }) : t("cite.nothing");
    } catch {
      status.textContent = t("cite.not_loaded");
    }
    isBusy = false;
  }

  const choices = FORMATS.map((format) => actionButton(format.name, () => save(format)));
  const menu = element("details", { class: "pi-export" }, summary, element("div", {}, ...choices, status));
  summary.addEventListener("click", () => isBusy || status.replaceChildren());
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    menu.open = false;
    summary.focus();
  });
  return menu;
}

/** Close any menu that the reader clicks or tabs away from. */
export function startMenus() {
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, ({ target }) => {
      for (const menu of document.querySelectorAll(".pi-export[open]")) {
        if (target instanceof Node && !menu.contains(target)) menu.removeAttribute("open");
      }
    });
  }
}
