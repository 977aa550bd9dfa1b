/** What the static lists and pages of papers leave to a script, mostly to save bytes. */

import { showCitation } from "../cite/controls.js";
import { getPapers } from "../data/papers.js";
import { searchUrl } from "../ui/addresses.js";
import { element, withHtml } from "../ui/dom.js";
import { t } from "../ui/strings.js";
import { failureNote } from "../ui/widgets.js";
import { addViewSwitch } from "./views.js";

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

/** Give the authors and keywords their addresses, and load an abstract that was left out when it is opened. */
export function completeStaticRows() {
  for (const link of document.querySelectorAll(":is(.pi-by, .pi-keywords) a:not([href])")) {
    const filter = link.closest(".pi-by") ? "author" : "keyword";
    link.setAttribute("href", searchUrl({ [filter]: link.textContent ?? "" }));
  }
  for (const details of document.querySelectorAll("details")) {
    if (!details.hasAttribute("data-lazy")) continue;
    details.ontoggle = () => details.open && details.hasAttribute("data-lazy") && fillAbstract(details);
    if (details.open) fillAbstract(details);
  }
}

/** Add two more search services after the Google Scholar link of a paper that has no link of its own. */
function addLookUps() {
  const scholar = document.querySelector(".pi-look-up a");
  if (!(scholar instanceof HTMLAnchorElement)) return;
  const query = new URL(scholar.href).searchParams.get("q") ?? "";
  const others = {
    arXiv: `https://arxiv.org/search/?${new URLSearchParams({ query, searchtype: "all" })}`,
    "Semantic Scholar": `https://www.semanticscholar.org/search?${new URLSearchParams({ q: query })}`,
  };
  scholar.after(...Object.entries(others).flatMap(([name, href]) => [" · ", element("a", { href }, name)]));
}

/** Replace the BibTeX that a row has for readers without a script by a button for the Cite dialog. */
function addCiteButtons() {
  for (const links of document.querySelectorAll("[data-citable]")) {
    const id = links.closest("[data-paper-id]")?.getAttribute("data-paper-id") ?? "";
    const button = element("button", { type: "button" }, t("controls.cite"));
    button.onclick = () => showCitation(id);
    links.querySelector("details")?.remove();
    links.append(button);
  }
}

export function startPapers() {
  addCiteButtons();
  addLookUps();
  addViewSwitch();
}
