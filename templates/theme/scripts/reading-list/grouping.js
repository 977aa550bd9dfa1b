/** The ways to group the starred papers, and the menu that chooses one. */

import { venueLabel } from "../ui/row.js";
import { t } from "../ui/strings.js";

/** @import { Facet } from "../data/facets.js" */
/** @import { Paper } from "../data/papers.js" */

/**
 * By the name of a facet. The first that a site uses is its default.
 * @type {Record<string, (paper: Paper) => string>}
 */
const GROUPINGS = {
  category: (paper) => paper.categories[0] ?? t("reading.no_category"),
  topic: (paper) => paper.topics[0] ?? t("reading.no_topic"),
  venue: (paper) => venueLabel({ ...paper, venue: paper.venue ?? t("reading.no_venue") }),
};

export class Grouping {
  /** @param {HTMLSelectElement} menu @param {() => void} onChange */
  constructor(menu, onChange) {
    this.menu = menu;
    /** The curator's order. @type {Map<string, number>} */
    this.categories = new Map();
    menu.addEventListener("change", () => {
      history.replaceState(null, "", `?group=${menu.value}${location.hash}`);
      onChange();
    });
  }

  /**
   * Offer the groupings that this site has values for, and choose the one in the address.
   * @param {Facet[]} facets
   */
  offer(facets) {
    const { menu } = this;
    const totals = (/** @type {string} */ name) => facets.find((facet) => facet.name === name)?.totals ?? [];
    const offered = Object.keys(GROUPINGS).filter((name) => name === "venue" || totals(name).length);
    this.categories = new Map(totals("category").map(([category], at) => [category, at]));
    for (const option of [...menu.options]) if (!offered.includes(option.value)) option.remove();
    const asked = new URLSearchParams(location.search).get("group") ?? "";
    menu.value = offered.includes(asked) ? asked : offered[0];
  }

  /** @param {Paper} paper */
  groupOf(paper) {
    return (GROUPINGS[this.menu.value] ?? GROUPINGS.venue)(paper);
  }

  /**
   * A group's place in the curator's order. Groups that have none tie, after those that have.
   * @param {string} group
   */
  placeOf(group) {
    return this.menu.value === "category" ? (this.categories.get(group) ?? this.categories.size) : 0;
  }
}
