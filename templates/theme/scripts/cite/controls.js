/** The Cite dialog for one paper, and the Export menu for many. Both offer the same formats. */

import { getPapers } from "../data/papers.js";
import { element } from "../ui/dom.js";
import { t } from "../ui/strings.js";
import { actionButton, copyButton, download, failureNote, showDialog, statusLine } from "../ui/widgets.js";
import { bibtexEntry } from "./bibtex.js";
import { csvTable } from "./csv.js";
import { markdownItem } from "./markdown.js";
import { referenceList, withCopyButton } from "./references.js";
import { risEntry } from "./ris.js";

/** @import { Cited } from "./citation.js" */

/** @type {{name: string, extension: string, write: (papers: Cited[]) => string}[]} */
const FORMATS = [
  { name: "BibTeX", extension: "bib", write: (papers) => papers.map(bibtexEntry).join("") },
  { name: "RIS", extension: "ris", write: (papers) => papers.map(risEntry).join("") },
  { name: "CSV", extension: "csv", write: csvTable },
  { name: "Markdown", extension: "md", write: (papers) => papers.map(markdownItem).join("") },
];

/** @param {string} id */
export function showCitation(id) {
  const body = element("div");
  const status = statusLine();

  async function load() {
    status.textContent = t("widgets.loading");
    try {
      const paper = (await getPapers([id])).get(id);
      status.textContent = paper ? "" : t("cite.gone");
      if (paper) body.append(...citationForm(paper, status));
    } catch (error) {
      status.replaceChildren(failureNote(t("cite.failed"), error, load));
    }
  }

  showDialog(t("cite.heading"), body, status);
  load();
}

/** @param {import("./citation.js").Cited} paper @param {HTMLElement} status */
function citationForm(paper, status) {
  const field = element("textarea", { readonly: "", rows: "12", "aria-label": t("cite.citation") });
  let chosen = FORMATS[0];
  const save = actionButton(t("cite.download"), () => {
    download(`${paper.id}.${chosen.extension}`, chosen.write([paper]));
  });
  const actions = element("div", { class: "pi-actions" }, copyButton(field, status), save);
  const shown = element("div");
  /** @type {HTMLButtonElement[]} */
  const choices = [];

  /** @param {string} label @param {() => Node[]} content */
  function offer(label, content) {
    const button = actionButton(label, () => {
      shown.replaceChildren(...content());
      status.textContent = "";
      for (const choice of choices) choice.setAttribute("aria-pressed", `${choice === button}`);
    });
    choices.push(button);
  }

  if (paper.formattedReference) offer(t("references.one"), () => withCopyButton(referenceList([paper]), status));
  for (const format of FORMATS) {
    offer(format.name, () => {
      chosen = format;
      field.value = `${format.write([paper]).trim()}\n`;
      return [field, actions];
    });
  }
  choices[0].click();
  return [element("div", { class: "pi-actions", role: "group", "aria-label": t("cite.format") }, ...choices), shown];
}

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
