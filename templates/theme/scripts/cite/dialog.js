/** The Cite dialog. */

import { getPapers } from "../data/papers.js";
import { element } from "../ui/dom.js";
import { failureNote } from "../ui/notices.js";
import { t } from "../ui/strings.js";
import { actionButton, copyButton, download, showDialog, statusLine } from "../ui/widgets.js";
import { FORMATS } from "./formats.js";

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
  const choices = FORMATS.map((format) => actionButton(format.name, () => choose(format)));

  /** @param {typeof chosen} format */
  function choose(format) {
    chosen = format;
    field.value = `${format.write([paper]).trim()}\n`;
    status.textContent = "";
    choices.forEach((choice, position) => choice.setAttribute("aria-pressed", `${FORMATS[position] === format}`));
  }

  choose(chosen);
  const save = actionButton(t("cite.download"), () => {
    download(`${paper.id}.${chosen.extension}`, chosen.write([paper]));
  });
  return [
    element("div", { class: "pi-actions", role: "group", "aria-label": t("cite.format") }, ...choices),
    field,
    element("div", { class: "pi-actions" }, copyButton(field, status), save),
  ];
}
