/** "More like my stars": unread papers that the starred ones name as related. */

import { getPapers } from "../../data/papers.js";
import { entryOf, syncWithPapers } from "../../reading-list/store.js";
import { paperUrl } from "../../ui/addresses.js";
import { element, withHtml } from "../../ui/dom.js";
import { paperRow } from "../../ui/row.js";
import { joinList, phrase, t } from "../../ui/strings.js";
import { actionButton, failureNote, statusLine } from "../../ui/widgets.js";

/** @import { Paper } from "../../data/papers.js" */

const BATCH = 10;
const STARS_NAMED = 2;

/**
 * Each star votes for its related papers, most for the nearest.
 * @param {Paper[]} stars
 * @returns {[string, Paper[]][]} Ids, best first, each with the stars behind it, nearest first.
 */
function rankRelated(stars) {
  /** @type {Map<string, {score: number, voters: Paper[]}>} */
  const votes = new Map();
  for (const star of stars) {
    star.related.forEach((id, rank) => {
      const vote = votes.get(id) ?? { score: 0, voters: [] };
      vote.score += 1 / (rank + 2);
      vote.voters.push(star);
      votes.set(id, vote);
    });
  }
  return [...votes]
    .sort(([a, first], [b, second]) => second.score - first.score || (a < b ? -1 : 1))
    .map(([id, { voters }]) => [id, voters.sort((a, b) => a.related.indexOf(id) - b.related.indexOf(id))]);
}

/** @param {string} id */
function isUnseen(id) {
  return !entryOf(id).starred && !entryOf(id).read;
}

/** @param {Paper} paper @param {Paper[]} voters */
function recommendation(paper, voters) {
  const linkTo = (/** @type {Paper} */ star) => withHtml(element("a", { href: paperUrl(star.id) }), star.titleHtml);
  const papers = joinList(voters.slice(0, STARS_NAMED).map(linkTo));
  const count = voters.length - STARS_NAMED;
  const words = phrase(count > 0 ? "reading.because_of_many" : "reading.because", { papers, count });
  const row = paperRow(paper);
  row.append(element("p", { class: "pi-reason" }, ...words));
  return row;
}

/**
 * Show recommendations in batches. Rows stay put as the reader stars them or marks them read.
 * Each further batch draws on the stars of that moment.
 * @param {HTMLElement} mount
 * @param {() => Paper[]} stars
 */
export function showRecommendations(mount, stars) {
  const list = element("ol", { class: "pi-list" });
  const status = statusLine();
  const more = actionButton(t("widgets.more"), addBatch);
  const offered = new Set();
  let isBusy = false;

  const candidates = () => rankRelated(stars()).filter(([id]) => isUnseen(id) && !offered.has(id));

  async function addBatch() {
    if (isBusy) return;
    isBusy = true;
    const batch = candidates().slice(0, BATCH);
    const found = await getPapers(batch.map(([id]) => id)).catch((error) => {
      status.replaceChildren(failureNote(t("reading.related_failed"), error, addBatch));
    });
    isBusy = false;
    if (!found) return;
    // A paper may have been read under an id that has since been merged away.
    syncWithPapers([...found.values()]);
    const rowsBefore = list.children.length;
    for (const [id, voters] of batch) {
      const paper = found.get(id);
      offered.add(id);
      if (paper && isUnseen(paper.id)) list.append(recommendation(paper, voters));
    }
    if (document.activeElement === more) list.children[rowsBefore]?.querySelector("a")?.focus({ preventScroll: true });
    more.hidden = !candidates().length;
    status.textContent = more.hidden && !list.firstChild ? t("reading.none_related") : "";
  }

  more.hidden = true;
  more.toggleAttribute("data-more");
  mount.replaceChildren(list, status, more);
  addBatch();
}
