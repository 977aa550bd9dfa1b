/** What a script adds to the static lists and pages of papers. */

import { showCitation } from "../cite/dialog.js";
import { element } from "../ui/dom.js";
import { t } from "../ui/strings.js";
import { markWhatIsNew } from "./last-visit.js";
import { addLookUps } from "./look-ups.js";

/** The dialog has more formats than the BibTeX that a row may carry for readers without a script. */
function addCiteButtons() {
  for (const links of document.querySelectorAll(".pi-links")) {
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
  markWhatIsNew();
}
