/** Formatted references, which the build has made: one in the Cite dialog, or many as a bibliography. */

import { element, withHtml } from "../ui/dom.js";
import { t } from "../ui/strings.js";
import { actionButton, showDialog, statusLine } from "../ui/widgets.js";

/** @import { Cited } from "./citation.js" */

/**
 * A paragraph for each paper, in the given order or sorted, as the style has it.
 * @param {Cited[]} papers
 */
export function referenceList(papers) {
  const entries = papers.map((paper) => withHtml(element("p"), paper.formattedReference ?? ""));
  if (PROVIDED.referenceStyle?.sorts) {
    const collator = new Intl.Collator(PROVIDED.language);
    const filingText = (/** @type {HTMLElement} */ entry) => (entry.textContent ?? "").replace(/^[^\p{L}\p{N}]+/u, "");
    entries.sort((one, other) => collator.compare(filingText(one), filingText(other)));
  }
  return element("div", { class: "pi-reference", tabindex: "0" }, ...entries);
}

/**
 * Copy references with their italics for a word processor, and as plain text for anything else.
 * Where there is no clipboard, as on plain HTTP, they are selected instead.
 * @param {HTMLElement} list
 * @param {HTMLElement} status
 */
async function copy(list, status) {
  const text = [...list.children].map((entry) => entry.textContent).join("\n\n");
  try {
    const item = new ClipboardItem({
      "text/html": new Blob([list.innerHTML], { type: "text/html" }),
      "text/plain": new Blob([text], { type: "text/plain" }),
    });
    await navigator.clipboard.write([item]);
    status.textContent = t("widgets.copied");
  } catch {
    getSelection()?.selectAllChildren(list);
    status.textContent = document.execCommand("copy") ? t("widgets.copied") : t("widgets.selected");
  }
}

/** @param {HTMLElement} list @param {HTMLElement} status */
export function withCopyButton(list, status) {
  return [list, element("div", { class: "pi-actions" }, actionButton(t("widgets.copy"), () => copy(list, status)))];
}

/**
 * Show these papers as a bibliography, and copy it.
 * @param {Cited[]} papers
 */
export function showBibliography(papers) {
  const list = referenceList(papers);
  const label = PROVIDED.referenceStyle?.label ?? "";
  [...list.children].forEach((entry, position) => entry.prepend(label.replace("{}", `${position + 1}`)));
  const status = statusLine();
  showDialog(t("references.heading"), ...withCopyButton(list, status), status);
  copy(list, status);
}
