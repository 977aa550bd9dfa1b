/** reading-list.html: the starred papers in groups, and the tools that take them away. */

import { exportMenu } from "../cite/export-menu.js";
import { withIndex } from "../data/index.js";
import { getPapers } from "../data/papers.js";
import { downloadBackup, restoreBackup } from "../reading-list/backup.js";
import { Grouping } from "../reading-list/grouping.js";
import { paintMarks } from "../reading-list/paper-controls.js";
import { showRecommendations } from "../reading-list/recommendations.js";
import { showShareLink } from "../reading-list/share-link.js";
import { showSharedList } from "../reading-list/shared-list.js";
import { showStorageTrouble } from "../reading-list/storage-warning.js";
import { allEntries, entryOf, followPapers, onListChange, starredIds } from "../reading-list/store.js";
import { element } from "../ui/dom.js";
import { failureNote } from "../ui/notices.js";
import { paperRow } from "../ui/row.js";
import { t } from "../ui/strings.js";

/** @import { Paper } from "../data/papers.js" */

const NOTED = t("reading.noted");
const GONE = t("reading.gone");
/** @type {(a: string, b: string) => number} */
const byName = (a, b) => a.localeCompare(b, undefined, { numeric: true });

/** @type {Map<string, Paper | undefined>} Every id looked up so far. Undefined for one that has left the site. */
const known = new Map();
/** @type {Map<string, HTMLElement>} Kept, so that open abstracts and notes survive a redraw. */
const rows = new Map();
/** @type {Map<string, boolean>} The ids on show, and whether as stars. A slip of the s key must not lose a paper. */
const shown = new Map();
let recommendedFor = "";
/** @type {Grouping} */
let grouping;

/** @param {string} name */
function part(name) {
  return /** @type {HTMLInputElement} */ (document.querySelector(`.pi-reading [data-part=${name}]`));
}

function listedIds() {
  return allEntries().flatMap(([id, entry]) => (entry.starred || entry.note ? [id] : []));
}

/** @param {string} id */
function groupOf(id) {
  const paper = known.get(id);
  return paper ? (shown.get(id) ? grouping.groupOf(paper) : NOTED) : GONE;
}

/** @param {string[]} ids */
function inPageOrder(ids) {
  const sortable = ids.map((id) => ({ id, group: groupOf(id), title: known.get(id)?.title ?? entryOf(id).title }));
  const place = (/** @type {string} */ group) => [NOTED, GONE].indexOf(group);
  /** @type {(a: string, b: string) => number} */
  const byGroup = (a, b) => place(a) - place(b) || grouping.placeOf(a) - grouping.placeOf(b) || byName(a, b);
  sortable.sort((a, b) => byGroup(a.group, b.group) || byName(a.title, b.title));
  return sortable.map(({ id }) => id);
}

/** The starred papers that the site still has, with their notes. */
function starredPapers() {
  return inPageOrder([...starredIds()]).flatMap((id) => {
    const paper = known.get(id);
    return paper ? [{ ...paper, myNote: entryOf(id).note }] : [];
  });
}

/** @param {string} id */
function rowOf(id) {
  const paper = known.get(id);
  const goneRow = () => {
    const title = element("h3", {}, element("a", { tabindex: "-1" }, entryOf(id).title || id));
    return element("li", { class: "pi-row", "data-paper-id": id }, title);
  };
  const row = rows.get(id) ?? (paper ? paperRow(paper) : goneRow());
  row.classList.toggle("pi-was-starred", shown.get(id));
  row.dataset.removed = t("reading.removed");
  rows.set(id, row);
  return row;
}

function drawGroups() {
  /** @type {Map<string, HTMLElement>} */
  const lists = new Map();
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  for (const id of inPageOrder([...shown.keys()])) {
    const group = groupOf(id);
    if (!lists.has(group)) lists.set(group, element("ol", { class: "pi-list" }));
    lists.get(group)?.append(rowOf(id));
  }
  const sections = [...lists].map(([group, list]) =>
    element("section", {}, element("h2", {}, group), group === GONE ? part("gone").cloneNode(true) : "", list),
  );
  part("groups").replaceChildren(...sections);
  paintMarks();
  focused?.focus({ preventScroll: true });
}

async function lookUpNewIds() {
  const ids = listedIds().filter((id) => !known.has(id));
  const found = await getPapers(ids);
  if (found.size) grouping.offer(await withIndex(async (index) => index.facets));
  for (const id of ids) known.set(id, found.get(id));
  for (const paper of found.values()) known.set(paper.id, paper);
  followPapers([...found.values()]);
}

/** @param {boolean} afresh Also drop the rows that are no longer on the list. */
async function refresh(afresh) {
  try {
    await lookUpNewIds();
  } catch (error) {
    part("summary").replaceChildren(failureNote(t("reading.failed"), error, () => refresh(true)));
    return;
  }

  const before = `${[...shown]}`;
  if (afresh) shown.clear();
  for (const id of listedIds()) if (known.has(id)) shown.set(id, entryOf(id).starred || !!shown.get(id));
  if (`${[...shown]}` !== before) drawGroups();
  drawSurroundings(afresh);
}

/** @param {boolean} afresh Also start the recommendations again, if the stars have changed. */
function drawSurroundings(afresh) {
  const stars = [...starredIds()];
  const usable = stars.filter((id) => known.get(id)).sort();
  const read = stars.filter((id) => entryOf(id).read).length;
  const summary = stars.length ? t("reading.summary", { count: stars.length, read }) : "";
  if (part("summary").textContent !== summary) part("summary").textContent = summary;
  part("empty").hidden = shown.size > 0;
  part("tools").hidden = !usable.length;
  part("similar").hidden = !usable.length;
  if (usable.length && (afresh ? recommendedFor !== `${usable}` : !recommendedFor)) {
    recommendedFor = `${usable}`;
    showRecommendations(part("recommendations"), starredPapers);
  }
}

function startBackups() {
  const picker = part("file");
  part("backup").addEventListener("click", downloadBackup);
  part("restore").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    part("restored").textContent = await restoreBackup(file);
    picker.value = "";
    refresh(true);
  });
}

export function startListPage() {
  grouping = new Grouping(/** @type {HTMLSelectElement} */ (/** @type {Element} */ (part("group"))), drawGroups);
  startBackups();
  part("share").before(exportMenu(async () => starredPapers(), "reading-list"));
  part("share").addEventListener("click", () => showShareLink(starredPapers().map(({ id }) => id)));
  part("print").addEventListener("click", () => print());

  const showShared = () => showSharedList(part("shared"), () => refresh(true));
  addEventListener("hashchange", showShared);
  showShared();

  part("page").hidden = false;
  onListChange((elsewhere) => {
    showStorageTrouble();
    refresh(elsewhere);
  });
  showStorageTrouble();
  refresh(true);
}
