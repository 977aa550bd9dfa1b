/** The part of the reading list page that shows a list from a share link. */

import { getPapers } from "../data/papers.js";
import { element } from "../ui/dom.js";
import { failureNote } from "../ui/notices.js";
import { paperRow } from "../ui/row.js";
import { t } from "../ui/strings.js";
import { actionButton, moveFocusTo, statusLine } from "../ui/widgets.js";
import { readShareLink } from "./share-link.js";
import { entryOf, mergeEntries } from "./store.js";

/** @param {HTMLElement} section @param {() => void} onAdded */
export function startSharedList(section, onAdded) {
  addEventListener("hashchange", () => showSharedList(section, onAdded));
  // The list is in the address's fragment, which a link within the page, such as "Skip to content", would replace.
  addEventListener("click", (event) => {
    const fragment = /** @type {Element} */ (event.target).closest("a[href^='#']")?.getAttribute("href");
    const target = fragment && document.getElementById(fragment.slice(1));
    if (section.hidden || !target) return;
    event.preventDefault();
    moveFocusTo(target);
  });
  showSharedList(section, onAdded);
}

/** @param {HTMLElement} section @param {() => void} onAdded @returns {Promise<void>} */
async function showSharedList(section, onAdded) {
  const address = location.href;
  const link = readShareLink();
  section.hidden = !link;
  if (!link) return section.replaceChildren();

  const status = statusLine();
  const close = () => {
    history.replaceState(null, "", address.split("#")[0]);
    showSharedList(section, onAdded);
    moveFocusTo(document.querySelector("h1"));
  };
  const actions = element("div", { class: "pi-actions" }, actionButton(t("widgets.close"), close));
  section.replaceChildren(element("h2", {}, t("share.received")), status, actions);
  status.textContent = t("widgets.loading");

  const ids = [...new Set(link.ids)].filter(Boolean);
  const found = await getPapers(ids).catch((error) => {
    status.replaceChildren(failureNote(t("share.failed"), error, () => showSharedList(section, onAdded)));
  });
  if (!found || !status.isConnected) return;

  const papers = [...new Map([...found.values()].map((paper) => [paper.id, paper])).values()];
  const absent = ids.length - found.size;
  const missing = absent ? t("share.absent", { count: absent }) : "";
  status.textContent = `${link.fault} ${missing}`.trim();
  if (!papers.length) return;
  const add = actionButton(t("share.add", { count: papers.length }), () => {
    const added = papers.filter(({ id }) => !entryOf(id).starred);
    mergeEntries(added.map(({ id, title }) => [id, { title, starred: true }]));
    close();
    onAdded();
  });
  actions.prepend(add);
  section.append(element("ol", { class: "pi-list" }, ...papers.map((paper) => paperRow(paper))));
}
