/**
 * What the search page and the map share. Whatever the reader does changes the address, and the page shows the
 * results that the address asks for: their summary, chips, filters, rows and Export menu.
 */

import { exportMenu } from "../../cite/controls.js";
import { withIndex } from "../../data/index.js";
import { onListChange } from "../../reading-list/store.js";
import { element } from "../../ui/dom.js";
import { t } from "../../ui/strings.js";
import { debounce, latestOnly } from "../../ui/timing.js";
import { actionButton, failureNote } from "../../ui/widgets.js";
import { FilterPanel, filterChips } from "./filters.js";
import { Results } from "./model.js";
import { RowList } from "./row-list.js";
import { remarkOn, summaryOf } from "./wording.js";

/** @import { Index } from "../../data/index.js" */
/** @import { Paper } from "../../data/papers.js" */
/** @import { Found } from "../../engine/find.js" */
/** @import { Change, PageState } from "../../ui/page-state.js" */
/** @import { Outcome, Scope } from "./model.js" */

/** @typedef {Record<string, string[]>} Changes New values for some of the address's parameters. */

/**
 * @typedef {object} ResultsSetup
 * @property {HTMLElement} root
 * @property {HTMLInputElement | null} box
 * @property {PageState} address
 * @property {number} firstRows
 * @property {(paper: Paper, highlights: Set<string>, number: number) => HTMLElement} makeRow
 * @property {string} exportName
 */

const MORE_ROWS = 20;
const MOST_ROWS_ON_ARRIVAL = 1000;
const TYPING_PAUSE_MS = 150;

/** A subclass calls `showAddress` once its own parts are ready. */
export class ResultsPage {
  /** @param {ResultsSetup} setup */
  constructor({ root, box, address, firstRows, makeRow, exportName }) {
    this.root = root;
    this.box = box;
    this.address = address;
    this.firstRows = firstRows;
    this.results = new Results(address.parameters, { withIndex }, firstRows);
    /** The search that `results` are of, as its address has it. @type {string | undefined} */
    this.asked = undefined;
    /** Which filters exist is known only once an index has loaded. @type {Index | undefined} */
    this.index = undefined;
    this.refresh = latestOnly(
      () => this.load(),
      (outcome) => this.show(outcome),
      (error) => this.fail(error),
      () => this.dropStaleFigures(),
    );
    this.filters = new FilterPanel(this.part("filters"), (...toggled) => this.toggle(...toggled), this.refresh);
    this.rowList = new RowList(this.part("list"), this.part("more"), makeRow);
    this.typed = debounce(() => this.finishTyping(), TYPING_PAUSE_MS);
    this.part("summary").dataset.waiting = t("search.waiting");
    this.part("export").append(exportMenu(() => this.results.everyPaper(), exportName));
    this.listen();
  }

  /** @param {string} name */
  part(name) {
    return /** @type {HTMLElement} */ (this.root.querySelector(`[data-${name}]`));
  }

  listen() {
    const { box } = this;
    box?.addEventListener("input", this.typed);
    // The keys that follow are meant for the new query's rows.
    box?.addEventListener("blur", () => this.finishTyping());
    box?.form?.addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit({});
    });
    this.part("more").onclick = () => {
      this.results.rows += MORE_ROWS;
      this.address.change({ n: [String(this.results.rows)] }, "amend");
      this.refresh();
    };
    // Starring a list is one change for each paper.
    onListChange(debounce(() => this.results.isOutdated && this.refresh(), 0));
    // The browser would restore the scroll position before the rows are there.
    addEventListener("pagehide", () => this.savePlace());
    this.root.addEventListener("click", () => this.savePlace(), true);
  }

  /** The parameters that decide the results. */
  get search() {
    const { parameters } = this.address;
    parameters.delete("n");
    return parameters;
  }

  /** @returns {Scope} */
  get scope() {
    return { withIndex };
  }

  get isQueryTyped() {
    return Boolean(this.box) && this.box?.value !== (this.address.parameters.get("q") ?? "");
  }

  /** The window, and any panel that scrolls by itself. */
  get scrollers() {
    return [document.documentElement, ...this.root.querySelectorAll("[data-scrolls]")];
  }

  savePlace() {
    history.replaceState({ place: this.scrollers.map((scroller) => scroller.scrollTop) }, "");
  }

  /** Take up the search, the rows and the place that the address has, on arrival and after Back. */
  async showAddress() {
    const { parameters } = this.address;
    const place = history.state?.place ?? [];
    const rows = Math.min(Math.max(Number(parameters.get("n")) || 0, this.firstRows), MOST_ROWS_ON_ARRIVAL);
    this.typed.cancel();
    if (this.box) this.box.value = parameters.get("q") ?? "";
    const starting = this.start(rows);
    const { results } = this;
    await starting;
    if (results !== this.results) return;
    this.scrollers.forEach((scroller, at) => place[at] && scroller.scrollTo(0, place[at]));
  }

  /**
   * Begin the search that the address asks for.
   * @param {number} rows
   */
  start(rows) {
    this.asked = String(this.search);
    this.results = new Results(this.search, this.scope, rows);
    this.rowList.retire();
    this.showRequest();
    return this.refresh();
  }

  /**
   * Change the address, taking in what has been typed, and show its results if they are others.
   * @param {Changes} changes
   * @param {Change} kind
   */
  async change(changes, kind = "step") {
    const { address, box } = this;
    this.typed.cancel();
    if (box && changes.q) box.value = changes.q[0] ?? "";
    // Leaving out close matches is a choice about one query.
    const query = this.isQueryTyped && { q: [box?.value ?? ""], match: [] };
    this.savePlace();
    address.change({ ...query, ...changes }, kind);
    if (String(this.search) === this.asked) return;
    this.amend({ n: [] });
    await this.start(this.firstRows);
  }

  /**
   * Change the address without a step in the history, and without ending a run of typing.
   * @param {Changes} changes
   */
  amend(changes) {
    const { address } = this;
    const { isTyping } = address;
    address.change(changes, "amend");
    address.isTyping = isTyping;
  }

  finishTyping() {
    if (this.isQueryTyped) this.change({}, "typing");
  }

  /**
   * End a run of typing.
   * @param {Changes} changes
   */
  submit(changes) {
    this.change(changes, "typing");
    this.address.isTyping = false;
  }

  /**
   * @param {string} name
   * @param {string} value
   * @param {boolean} on
   */
  toggle(name, value, on) {
    const others = this.address.parameters.getAll(name).filter((other) => other !== value);
    return this.change({ [name]: on ? [...others, value] : others });
  }

  /**
   * A link that makes some changes to this search.
   * @param {Changes} changes
   * @param {string} text
   */
  link(changes, text) {
    const kept = [...this.search].filter(([name]) => !(name in changes));
    const added = Object.entries(changes).flatMap(([name, values]) => values.map((value) => [name, value]));
    const link = element("a", { href: `?${new URLSearchParams([...kept, ...added])}` }, text);
    link.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.part("summary").focus();
      this.change(changes);
    };
    return link;
  }

  load() {
    this.root.setAttribute("aria-busy", "true");
    return this.results.load();
  }

  /** What narrows the results, and can be taken away. */
  chips() {
    return filterChips(this.index?.facets ?? [], this.results.parameters);
  }

  /** The changes that take away every chip but the query's. @returns {Changes} */
  get unfiltered() {
    return Object.fromEntries(this.chips().flatMap(({ name }) => (name === "q" ? [] : [[name, []]])));
  }

  /** Show what was asked for, which needs no results. */
  showRequest() {
    const chips = this.chips();
    const buttons = chips.map(({ name, value, label }) => {
      const button = element("button", { class: "pi-chip", "aria-label": t("search.remove_filter", { label }) }, label);
      button.onclick = () => this.toggle(name, value, false);
      return button;
    });
    const clear = () => this.change(Object.fromEntries(chips.map(({ name }) => [name, []])));
    if (chips.length > 1) buttons.push(actionButton(t("search.clear"), clear));
    const hadFocus = this.part("chips").contains(document.activeElement);
    this.part("chips").replaceChildren(...buttons);
    if (hadFocus) (buttons[0] ?? this.part("summary")).focus();
  }

  /** @param {Found} found */
  countText({ fullMatches }) {
    return fullMatches ? t("search.papers", { count: fullMatches }) : t("search.no_papers");
  }

  /** @param {Outcome} outcome */
  show(outcome) {
    const { results } = this;
    const { found } = outcome;
    const isFirst = !results.shown;
    results.shown = outcome;
    if (isFirst) this.adopt(found);
    this.rowList.show(outcome, this.link({ match: ["all"] }, t("search.leave_out_close")));
    this.filters.show(found);
    this.part("summary").textContent = summaryOf(found, this.countText(found));
    this.part("remark").replaceChildren(...remarkOn(outcome, this));
    this.part("export").hidden = !outcome.papers.length || !found.counted.length;
    this.part("failure").replaceChildren();
    this.root.removeAttribute("aria-busy");
  }

  /**
   * Take up a search's first outcome. A filter that was typed by hand gets the site's spelling, so that its box is
   * ticked and can be unticked.
   * @param {Found} found
   */
  adopt({ parameters, index }) {
    const isRespelt = String(parameters) !== this.asked;
    if (!isRespelt && index === this.index) return;
    this.amend(Object.fromEntries([...this.search.keys()].map((name) => [name, parameters.getAll(name)])));
    this.asked = String(this.search);
    this.results.parameters = parameters;
    this.index = index;
    this.showRequest();
  }

  /** Take away the figures of an earlier search. Waiting for more rows of the same search leaves them. */
  dropStaleFigures() {
    if (this.results.shown) return;
    for (const name of ["summary", "remark"]) this.part(name).replaceChildren();
    for (const name of ["export", "more"]) this.part(name).hidden = true;
    this.filters.forgetCounts(this.results.parameters);
  }

  /** @param {unknown} error */
  fail(error) {
    this.dropStaleFigures();
    if (!this.results.shown) this.asked = undefined; // Asking for the same again then tries again.
    this.rowList.fail();
    this.showFailure(error, this.refresh);
    this.root.removeAttribute("aria-busy");
  }

  /**
   * @param {unknown} error
   * @param {() => unknown} retry
   */
  showFailure(error, retry) {
    const failure = this.part("failure");
    const note = failureNote(t("search.failed"), error, () => {
      failure.replaceChildren();
      retry();
    });
    failure.replaceChildren(note);
  }
}
