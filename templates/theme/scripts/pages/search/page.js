/** The search page, which is also the browse page. */

import { exportMenu } from "../../cite/controls.js";
import { withIndex } from "../../data/index.js";
import { papersAt } from "../../data/papers.js";
import { similarNames } from "../../engine/authors.js";
import { find } from "../../engine/find.js";
import { onListChange, readIds, starredIds } from "../../reading-list/store.js";
import { PageState } from "../../ui/page-state.js";
import { debounce, latestOnly } from "../../ui/timing.js";
import { FilterPanel } from "./filters.js";
import { RequestView } from "./request-view.js";
import { ResultsView } from "./results-view.js";

/** @import { Request } from "../../engine/find.js" */
/** @import { Change } from "../../ui/page-state.js" */
/** @import { Outcome } from "./results-view.js" */

const FIRST_ROWS = 10;
const MORE_ROWS = 20;
const MOST_ROWS_ON_ARRIVAL = 1000;
const TYPING_PAUSE_MS = 150;

const topOf = (/** @type {Element} */ part) => part.getBoundingClientRect().top;

export class SearchPage {
  /**
   * @param {HTMLElement} root
   * @param {HTMLInputElement} box
   */
  constructor(root, box) {
    this.root = root;
    this.box = box;
    this.requestView = new RequestView(this);
    this.address = new PageState(() => this.showAddress());
    this.request = this.currentRequest();
    this.rows = FIRST_ROWS;
    this.sort = /** @type {HTMLSelectElement} */ (this.part("sort"));
    this.refresh = latestOnly(
      () => this.load(),
      (outcome) => this.show(outcome),
      (error) => this.resultsView.fail(error),
      () => this.resultsView.dropStaleFigures(),
    );
    this.panel = new FilterPanel(this.part("filters"), (...toggled) => this.toggle(...toggled), this.refresh);
    this.typed = debounce(() => this.change({ q: [box.value] }, "typing"), TYPING_PAUSE_MS);
    this.listen();
    this.resultsView = new ResultsView(this);
    this.showAddress();
  }

  /** @param {string} name */
  part(name) {
    return /** @type {HTMLElement} */ (this.root.querySelector(`[data-${name}]`));
  }

  listen() {
    const { box, sort } = this;
    box.addEventListener("input", this.typed);
    box.form?.addEventListener("submit", async (event) => {
      event.preventDefault();
      await this.submit({ q: [box.value] });
    });
    sort.onchange = () => this.change({ sort: [sort.value === "relevance" ? "" : sort.value] });
    this.part("more").onclick = () => {
      this.rows += MORE_ROWS;
      this.address.change({ n: [String(this.rows)] }, "amend");
      this.refresh();
    };
    const opener = this.part("open-filters");
    opener.onclick = () => opener.setAttribute("aria-expanded", String(this.root.toggleAttribute("data-filtering")));
    // The reading list is read afresh, so a paper that has just been unstarred is left out.
    const everyResult = () =>
      withIndex(async (index) => papersAt(index, (await find(index, this.currentRequest())).order));
    this.part("export").append(exportMenu(everyResult, "search-results"));
    onListChange((elsewhere) => {
      if (elsewhere && (this.request.only || this.request.except)) this.restart();
    });
    // The browser would restore the scroll position before the rows are there.
    addEventListener("pagehide", () => this.saveScrollPosition());
    this.root.addEventListener("click", () => this.saveScrollPosition(), true);
  }

  saveScrollPosition() {
    history.replaceState({ scrollY }, "");
  }

  /**
   * The search that the address asks for. It copies the reading list, so a row stays in place when it is marked.
   * @returns {Request}
   */
  currentRequest() {
    const { parameters } = this.address;
    return {
      parameters,
      only: parameters.has("starred") ? new Set(starredIds()) : undefined,
      except: parameters.has("unread") ? new Set(readIds()) : undefined,
    };
  }

  async showAddress() {
    const { parameters } = this.address;
    const position = history.state?.scrollY;
    this.typed.cancel();
    this.box.value = parameters.get("q") ?? "";
    this.rows = Math.min(Math.max(Number(parameters.get("n")) || 0, FIRST_ROWS), MOST_ROWS_ON_ARRIVAL);
    await this.restart();
    if (position) scrollTo(0, position);
  }

  restart() {
    this.request = this.currentRequest();
    return this.refresh();
  }

  /**
   * @param {Record<string, string[]>} changes
   * @param {Change} kind
   */
  async change(changes, kind = "step") {
    this.typed.cancel();
    this.rows = FIRST_ROWS;
    const isNewQuery = this.box.value !== (this.address.parameters.get("q") ?? "");
    this.address.change({ q: [this.box.value], ...changes, n: [], ...(isNewQuery && { match: [] }) }, kind);
    await this.restart();
    if ("q" in changes && topOf(this.part("summary")) < 0) scrollTo(0, 0);
  }

  /**
   * Finish typing, and hand the keyboard to the results.
   * @param {Record<string, string[]>} changes
   */
  async submit(changes) {
    const text = (this.box.value = changes.q[0]);
    const changing = this.change(changes, "typing");
    this.address.isTyping = false;
    await changing;
    if (this.box.value === text && document.activeElement === this.box) this.focusResults();
  }

  focusResults() {
    /** @type {HTMLElement | null} */ (this.part("list").querySelector("h3 a"))?.focus();
  }

  /**
   * @param {string} name
   * @param {string} value
   * @param {boolean} on
   */
  async toggle(name, value, on) {
    const others = this.address.parameters.getAll(name).filter((other) => other !== value);
    const filters = this.part("filters");
    const results = this.part("list").closest("section") ?? this.root;
    const before = topOf(filters);
    await this.change({ [name]: on ? [...others, value] : others });
    // The filters stick to the screen, so they can stay where they are while the first results come back beside them.
    if (topOf(results) <= topOf(filters)) scrollBy(0, topOf(results) - before);
  }

  load() {
    const { request, rows } = this;
    this.root.setAttribute("aria-busy", "true");
    this.requestView.show(request.parameters);
    return withIndex(async (index) => {
      const found = await find(index, request);
      const author = request.parameters.get("author");
      const similar = author ? await similarNames(index, author) : [];
      return { found, similar, papers: await papersAt(index, found.order.slice(0, rows)) };
    });
  }

  /** @param {Outcome} outcome */
  show(outcome) {
    const { parameters, index } = outcome.found;
    // A filter that was typed by hand takes the site's spelling, so that its box is ticked and can be unticked.
    if (String(parameters) !== String(this.request.parameters)) {
      const names = [...this.request.parameters.keys()];
      this.address.change(Object.fromEntries(names.map((name) => [name, parameters.getAll(name)])), "amend");
      this.requestView.show(parameters);
    }
    this.requestView.useIndex(index, parameters);
    this.resultsView.show(outcome);
  }
}
