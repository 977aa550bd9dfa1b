/** The rows of a search, and the button that loads more. */

import { element } from "../../ui/dom.js";
import { t } from "../../ui/strings.js";

/** @import { Index } from "../../data/index.js" */
/** @import { Outcome } from "./model.js" */
/** @import { ResultsSetup } from "./page.js" */

export class RowList {
  /**
   * @param {HTMLElement} list
   * @param {HTMLElement} more
   * @param {ResultsSetup["makeRow"]} makeRow
   */
  constructor(list, more, makeRow) {
    this.list = list;
    this.more = more;
    this.makeRow = makeRow;
    this.count = 0;
    /** The index that the rows are from. @type {Index | undefined} */
    this.index = undefined;
    this.closeLabel = element("li", { class: "pi-close-label" });
  }

  /** Another search has begun. The rows stay in sight until it ends, but no key or click reaches them. */
  retire() {
    this.list.inert = this.more.inert = true;
  }

  clear() {
    this.list.replaceChildren();
    this.list.inert = this.more.inert = false;
    this.count = 0;
  }

  /**
   * Within one search rows are only added, so the cursor and a note that is being written stay where they are.
   * @param {Outcome} outcome
   * @param {HTMLElement} leaveOut A link that leaves out the close matches.
   */
  show({ found, numbers, papers, left }, leaveOut) {
    const { list, more, closeLabel } = this;
    const { close, highlights } = found.evaluation;
    if (list.inert || !this.count || found.index !== this.index) {
      this.clear();
      closeLabel.replaceChildren(t("search.close_label"), " ", found.isPartial ? "" : leaveOut);
    }
    this.index = found.index;
    const added = numbers.slice(this.count).map((number, at) => {
      const row = this.makeRow(papers[this.count + at], highlights, number);
      if (close.has(number) && !closeLabel.isConnected) list.append(closeLabel);
      return list.insertBefore(row, closeLabel.isConnected && !close.has(number) ? closeLabel : null);
    });
    this.count = numbers.length;
    if (document.activeElement === more) added[0]?.querySelector("a")?.focus({ preventScroll: true });
    more.hidden = !left;
    more.textContent = t("search.more", { count: left });
  }

  fail() {
    if (this.list.inert) this.clear();
    this.more.hidden = true;
  }
}
