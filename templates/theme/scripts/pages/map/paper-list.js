/** The lit papers as a list, which can be starred or exported whole. */

import { exportMenu } from "../../cite/controls.js";
import { papersAt } from "../../data/papers.js";
import { showStorageTrouble } from "../../reading-list/backup.js";
import { editEntry, entryOf, mergeEntries, whenLoaded } from "../../reading-list/store.js";
import { element } from "../../ui/dom.js";
import { paperRow } from "../../ui/row.js";
import { t } from "../../ui/strings.js";
import { latestOnly } from "../../ui/timing.js";
import { actionButton, failureNote, statusLine } from "../../ui/widgets.js";

/** @import { MapData } from "./data.js" */

const ROWS_AT_ONCE = 20;

export class PaperList {
  /**
   * @param {HTMLElement} pane
   * @param {MapData} mapData
   * @param {(paper: number | undefined) => void} onPoint Told which row has the pointer or the focus.
   */
  constructor(pane, mapData, onPoint) {
    this.mapData = mapData;
    this.onPoint = onPoint;
    /** @type {number[]} */
    this.papers = [];
    this.hint = element("p", { class: "pi-map-about" }, t("map.nothing_listed"));
    this.starButton = actionButton("", () => this.starAll());
    const exporter = exportMenu(() => this.load(this.papers), "map-selection");
    this.actions = element("div", { class: "pi-actions" }, this.starButton, exporter);
    this.status = statusLine();
    this.list = element("ol", { class: "pi-list" });
    this.failure = element("div");
    this.extend = latestOnly(() => this.nextRows(), (rows) => this.add(rows), (error) => this.fail(error, this.extend));
    this.more = actionButton("", this.extend);
    this.more.toggleAttribute("data-more");
    pane.append(this.hint, this.actions, this.status, this.list, this.failure, this.more);
    this.show(undefined);
  }

  /** @param {number[] | undefined} papers */
  show(papers) {
    this.papers = papers ?? [];
    this.hint.hidden = Boolean(papers);
    this.actions.hidden = !papers?.length;
    this.more.hidden = true;
    this.starButton.textContent = t("map.star_all", { count: this.papers.length });
    for (const part of [this.status, this.list, this.failure]) part.replaceChildren();
    this.extend();
  }

  /** @param {number[]} numbers */
  async load(numbers) {
    return numbers.length ? this.mapData.withIndex((index) => papersAt(index, numbers)) : [];
  }

  async nextRows() {
    const numbers = this.papers.slice(this.list.children.length, this.list.children.length + ROWS_AT_ONCE);
    return (await this.load(numbers)).map((paper, at) => {
      const row = paperRow(paper);
      for (const type of ["pointerenter", "focusin"]) row.addEventListener(type, () => this.onPoint(numbers[at]));
      for (const type of ["pointerleave", "focusout"]) row.addEventListener(type, () => this.onPoint(undefined));
      return row;
    });
  }

  /** @param {HTMLElement[]} rows */
  add(rows) {
    this.failure.replaceChildren();
    this.list.append(...rows);
    if (document.activeElement === this.more) rows[0]?.querySelector("a")?.focus({ preventScroll: true });
    const count = this.papers.length - this.list.children.length;
    this.more.hidden = !count;
    this.more.textContent = t("search.more", { count });
  }

  /**
   * @param {unknown} error
   * @param {() => unknown} retry
   */
  fail(error, retry) {
    this.status.replaceChildren();
    this.failure.replaceChildren(failureNote(t("search.failed"), error, retry));
  }

  async starAll() {
    this.status.textContent = t("widgets.loading");
    try {
      const papers = await this.load(this.papers);
      whenLoaded(() => this.star(papers.filter(({ id }) => !entryOf(id).starred)));
    } catch (error) {
      this.fail(error, () => this.starAll());
    }
  }

  /** @param {{id: string, title: string}[]} papers None of which is starred yet. */
  star(papers) {
    mergeEntries(papers.map(({ id, title }) => [id, { title, starred: true }]));
    showStorageTrouble();
    const undo = actionButton(t("map.undo"), () => {
      for (const { id } of papers) editEntry(id, () => ({ starred: false }));
      this.status.textContent = t("map.undone");
      this.starButton.focus();
    });
    this.failure.replaceChildren();
    this.status.replaceChildren(t("map.starred", { count: papers.length }), " ", papers.length ? undo : "");
  }
}
