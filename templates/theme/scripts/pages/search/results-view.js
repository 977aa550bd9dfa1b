/** The parts of the search page that say what was found: the rows, the figures and topics above them, and failures. */

import { topicsFor } from "../../engine/topics.js";
import { element } from "../../ui/dom.js";
import { phrase, t } from "../../ui/strings.js";
import { failureNote } from "../../ui/widgets.js";
import { remarkOn, remarkOnNames, rowsIn, showRows, summaryOf } from "./results.js";

/** @import { Paper } from "../../data/papers.js" */
/** @import { Found, Request } from "../../engine/find.js" */
/** @import { SearchPage } from "./page.js" */

/** Links to the topics that the query describes, which also hold papers that use other words. */
class TopicOffer {
  /** @param {HTMLElement} line */
  constructor(line) {
    this.line = line;
    /** @type {Found | undefined} */
    this.found = undefined;
  }

  clear() {
    this.found = undefined;
    this.line.replaceChildren();
  }

  /** @param {Found} found */
  async show(found) {
    this.clear();
    this.found = found;
    const { parameters, evaluation } = found;
    // The results stand without an offer, so a failure here is not worth a message.
    const topics = parameters.has("topic") ? [] : await topicsFor(evaluation).catch(() => []);
    if (found !== this.found || !topics.length) return;
    const others = [...parameters].filter(([name]) => !["q", "n", "match"].includes(name));
    const links = topics.flatMap(([topic, count]) => {
      const href = `?${new URLSearchParams([...others, ["topic", topic]])}`;
      const size = others.length ? [] : [" ", element("small", {}, t("search.papers", { count }))];
      return [" ", element("a", { class: "pi-chip", href }, topic, ...size)];
    });
    this.line.append(...phrase("search.topics", { topics: links.slice(1) }));
  }
}

/** @typedef {{found: Found, similar: string[], papers: Paper[]}} Outcome */

export class ResultsView {
  /** @param {SearchPage} page Its Export menu is in place. */
  constructor(page) {
    this.page = page;
    /** @type {Request | undefined} */
    this.shownRequest = undefined;
    this.topics = new TopicOffer(page.part("topics"));
    this.exportNote = element("p", { class: "pi-export-note" });
    page.part("export").querySelector("details > div")?.prepend(this.exportNote);
    page.part("summary").dataset.waiting = t("search.waiting");
  }

  /** Whether the rows are of another search. Waiting for more rows of the same search does not count. */
  get isStale() {
    return this.shownRequest !== this.page.request;
  }

  /** @param {Outcome} outcome */
  show({ found, similar, papers }) {
    const { page } = this;
    const { parameters, order, fullMatches } = found;
    const list = page.part("list");
    const more = page.part("more");
    const rowsBefore = rowsIn(list).length;
    const wasMore = document.activeElement === more;
    showRows(list, papers, found);
    page.panel.show(parameters, found);
    page.part("summary").textContent = summaryOf(found);
    page.part("remark").replaceChildren(...remarkOn(parameters, found), ...remarkOnNames(similar));
    page.part("failure").replaceChildren();
    page.root.removeAttribute("aria-busy");
    if (this.isStale) this.topics.show(found);
    this.shownRequest = page.request;
    const close = order.length - fullMatches;
    this.exportNote.textContent = close ? t("search.export_close", { count: close }) : "";
    page.part("export").hidden = !papers.length;
    more.hidden = papers.length === order.length;
    more.textContent = t("search.more", { count: order.length - papers.length });
    if (wasMore) rowsIn(list)[rowsBefore]?.querySelector("a")?.focus({ preventScroll: true });
  }

  dropStaleFigures() {
    const { page } = this;
    if (!this.isStale) return;
    for (const name of ["summary", "remark"]) page.part(name).replaceChildren();
    for (const name of ["export", "more"]) page.part(name).hidden = true;
    this.topics.clear();
    page.panel.forgetCounts(page.request.parameters);
  }

  /** @param {unknown} error */
  fail(error) {
    const { page } = this;
    this.dropStaleFigures();
    if (this.isStale) page.part("list").replaceChildren();
    page.part("more").hidden = true;
    page.part("failure").replaceChildren(failureNote(t("search.failed"), error, page.refresh));
    page.root.removeAttribute("aria-busy");
  }
}
