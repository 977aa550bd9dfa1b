/** What static rows leave out to save bytes: the authors' addresses, and on long listings the abstracts. */

import { getPapers } from "../data/papers.js";
import { searchUrl } from "../ui/addresses.js";
import { withHtml } from "../ui/dom.js";
import { failureNote } from "../ui/notices.js";
import { t } from "../ui/strings.js";

/** @param {HTMLDetailsElement} details */
async function fillAbstract(details) {
  const id = /** @type {HTMLElement} */ (details.closest("[data-paper-id]")).dataset.paperId ?? "";
  const body = /** @type {HTMLElement} */ (details.querySelector("div"));
  details.removeAttribute("data-lazy");
  body.querySelector(".pi-failure")?.remove();
  try {
    const paper = (await getPapers([id])).get(id);
    if (paper) details.replaceChildren(details.children[0], withHtml(body, paper.abstractHtml));
  } catch (error) {
    details.setAttribute("data-lazy", "");
    body.append(failureNote(t("loading.abstract_failed"), error, () => fillAbstract(details)));
  }
}

export function completeStaticRows() {
  for (const link of document.querySelectorAll(".pi-by a:not([href])")) {
    link.setAttribute("href", searchUrl({ author: link.textContent ?? "" }));
  }
  for (const details of document.querySelectorAll("details")) {
    if (!details.hasAttribute("data-lazy")) continue;
    details.ontoggle = () => details.open && details.hasAttribute("data-lazy") && fillAbstract(details);
    if (details.open) fillAbstract(details);
  }
}
