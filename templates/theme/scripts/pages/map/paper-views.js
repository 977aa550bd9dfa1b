/** One paper, shown over the picture: briefly beside the pointer, or as a card once it is chosen. */

import { numbersOf, papersAt } from "../../data/papers.js";
import { element, withHtml } from "../../ui/dom.js";
import { paperRow, venueLabel } from "../../ui/row.js";
import { t } from "../../ui/strings.js";
import { debounce } from "../../ui/timing.js";
import { failureNote } from "../../ui/widgets.js";

/** @import { MapData, Point } from "./data.js" */

const RESTING_MS = 40; // A pointer that only passes over papers loads none of them.
const OFFSET = 14;

export class Tooltip {
  /**
   * @param {HTMLElement} box
   * @param {MapData} mapData
   */
  constructor(box, mapData) {
    this.box = box;
    this.mapData = mapData;
    /** @type {number | undefined} */
    this.paper = undefined;
    this.at = { x: 0, y: 0 };
    this.loadSoon = debounce(() => this.load(), RESTING_MS);
  }

  /**
   * @param {number | undefined} paper
   * @param {Point} at
   */
  show(paper, at = this.at) {
    if (paper === this.paper) return;
    [this.paper, this.at] = [paper, at];
    this.box.hidden = true;
    this.loadSoon();
  }

  async load() {
    const { box, paper: number } = this;
    if (number === undefined) return;
    const content = await this.mapData.withIndex((index) => papersAt(index, [number])).then(
      ([paper]) => {
        const [first, ...others] = paper.authors.map(({ text }) => text);
        const facts = [others.length ? t("suggest.and_others", { name: first }) : first, venueLabel(paper)];
        return [withHtml(element("b"), paper.titleHtml), element("small", {}, facts.filter(Boolean).join(" · "))];
      },
      () => [t("map.paper_failed")],
    );
    if (number !== this.paper) return;
    box.replaceChildren(...content);
    box.hidden = false;
    const stage = /** @type {HTMLElement} */ (box.parentElement);
    const x = Math.max(0, Math.min(this.at.x + OFFSET, stage.clientWidth - box.offsetWidth - OFFSET));
    const hasRoomBelow = this.at.y + OFFSET + box.offsetHeight < stage.clientHeight;
    box.style.translate = `${x}px ${this.at.y + (hasRoomBelow ? OFFSET : -OFFSET - box.offsetHeight)}px`;
  }
}

export class Card {
  /**
   * @param {HTMLElement} box
   * @param {MapData} mapData
   * @param {() => void} onClose
   */
  constructor(box, mapData, onClose) {
    this.box = box;
    this.mapData = mapData;
    this.id = "";
    this.closeButton = element("button", { type: "button", "aria-label": t("widgets.close") }, "×");
    this.closeButton.onclick = onClose;
  }

  /**
   * @param {string} id Empty for none.
   * @param {(papers: number[]) => void} onShown Given its number, and then those of its related papers.
   */
  async show(id, onShown) {
    this.id = id;
    const { content, papers } = await this.load(id).catch((error) => ({
      content: failureNote(t("map.paper_failed"), error, () => this.show(id, onShown)),
      papers: [],
    }));
    if (id !== this.id) return;
    this.box.replaceChildren(this.closeButton, element("h2", { class: "pi-hidden" }, t("map.chosen_paper")), content);
    this.box.hidden = !id;
    onShown(papers);
  }

  /**
   * @param {string} id
   * @returns {Promise<{content: Node | string, papers: number[]}>}
   */
  async load(id) {
    if (!id) return { content: "", papers: [] };
    return this.mapData.withIndex(async (index) => {
      const number = (await numbersOf(index, [id])).get(id);
      if (number === undefined) return { content: element("p", {}, t("map.paper_gone")), papers: [] };
      const [paper] = await papersAt(index, [number]);
      const related = await numbersOf(index, paper.related);
      return { content: element("ol", { class: "pi-list" }, paperRow(paper)), papers: [number, ...related.values()] };
    });
  }
}
