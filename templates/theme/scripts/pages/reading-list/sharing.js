/**
 * Making a share link, and showing the list that one holds. A link is `reading-list.html#v=1&papers=ID,ID&count=2`. The
 * count comes last, so that a link that was cut short is noticed.
 */

import { getPapers } from "../../data/papers.js";
import { entryOf, mergeEntries } from "../../reading-list/store.js";
import { siteUrl } from "../../ui/addresses.js";
import { element } from "../../ui/dom.js";
import { paperRow } from "../../ui/row.js";
import { t } from "../../ui/strings.js";
import { actionButton, copyButton, failureNote, moveFocusTo, showDialog, statusLine } from "../../ui/widgets.js";

const LINK_VERSION = "1";

/** @param {string[]} ids */
export function showShareLink(ids) {
  const field = element("textarea", { readonly: "", rows: "4", "aria-label": t("share.link") });
  const fragment = `v=${LINK_VERSION}&papers=${ids.map(encodeURIComponent)}&count=${ids.length}`;
  field.value = siteUrl(`reading-list.html#${fragment}`);
  const status = statusLine();
  const onDisk = location.protocol === "file:" ? ` ${t("share.on_disk")}` : "";
  const about = t("share.about", { count: ids.length });
  const text = element("p", {}, about, onDisk);
  showDialog(t("share.heading"), text, field, copyButton(field, status), status);
}

/**
 * The list in this page's address, if there is one.
 * @returns {{ids: string[], fault: string} | null}
 */
function readShareLink() {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!fields.has("v")) return null;
  if (fields.get("v") !== LINK_VERSION) {
    return { ids: [], fault: t("share.unreadable") };
  }
  const ids = (fields.get("papers") ?? "").split(",");
  if (fields.has("count")) {
    const isWhole = ids.length === parseInt(fields.get("count") ?? "");
    return { ids, fault: isWhole ? "" : t("share.damaged") };
  }
  return { ids: ids.slice(0, -1), fault: t("share.cut") };
}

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
