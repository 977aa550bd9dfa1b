/** The button that stars every lit paper, and the line from which that can be undone. */

import { showStorageTrouble } from "../../reading-list/backup.js";
import { editEntry, entryOf, mergeEntries, whenLoaded } from "../../reading-list/store.js";
import { t } from "../../ui/strings.js";
import { actionButton, failureNote } from "../../ui/widgets.js";

/** @import { Results } from "../results/model.js" */

export class StarAll {
  /**
   * @param {HTMLElement} button
   * @param {HTMLElement} status
   */
  constructor(button, status) {
    this.button = button;
    this.status = status;
    /** @type {Results | undefined} */
    this.results = undefined;
    /** The ids that Undo would unstar. Pressing the button again adds to them. @type {Set<string>} */
    this.starred = new Set();
    this.undoButton = actionButton(t("map.undo"), () => this.undo());
    button.onclick = () => this.starAll();
  }

  /**
   * @param {Results} results
   * @param {number} count
   */
  show(results, count) {
    this.button.hidden = !count;
    this.button.textContent = t("map.star_all", { count });
    if (results === this.results) return;
    this.results = results;
    this.starred.clear();
    this.status.replaceChildren();
  }

  async starAll() {
    if (!this.starred.size) this.status.textContent = t("widgets.loading");
    try {
      const papers = (await this.results?.everyPaper()) ?? [];
      whenLoaded(() => this.star(papers.filter(({ id }) => !entryOf(id).starred)));
    } catch (error) {
      this.status.replaceChildren(failureNote(t("search.failed"), error, () => this.starAll()));
    }
  }

  /** @param {{id: string, title: string}[]} papers None of which is starred yet. */
  star(papers) {
    mergeEntries(papers.map(({ id, title }) => [id, { title, starred: true }]));
    showStorageTrouble();
    for (const { id } of papers) this.starred.add(id);
    const count = this.starred.size;
    this.status.replaceChildren(t("map.starred", { count }), " ", count ? this.undoButton : "");
  }

  undo() {
    for (const id of this.starred) editEntry(id, () => ({ starred: false }));
    this.starred.clear();
    this.status.textContent = t("map.undone");
    this.button.focus();
  }
}
