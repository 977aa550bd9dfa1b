/** Beside the picture: what is lit and why, and the panes of regions, papers and filters. */

import { element } from "../../ui/dom.js";
import { failureNote } from "../../ui/notices.js";
import { t } from "../../ui/strings.js";
import { actionButton } from "../../ui/widgets.js";
import { FilterPanel, filterChips } from "../search/filters.js";
import { remarkOn } from "../search/results.js";
import { GROUP, OUTLINE, REGION } from "./address.js";
import { groupName } from "./legend.js";
import { PaperList } from "./paper-list.js";
import { RegionList } from "./region-list.js";

/** @import { Facet } from "../../data/facets.js" */
/** @import { Lighting } from "./lighting.js" */
/** @import { MapPage } from "./page.js" */

export class Side {
  /** @param {MapPage} page */
  constructor(page) {
    this.page = page;
    this.regions = new RegionList(page.part("regions"), page.atlas.regions, (region) => {
      page.chooseRegion(region);
      this.open("papers")?.focus({ preventScroll: true });
      page.part("picture").scrollIntoView({ block: "nearest" });
    });
    this.papers = new PaperList(page.part("papers"), page.atlas, (paper) => page.picture.mark({ pointed: { paper } }));
    this.filters = new FilterPanel(page.part("filters"), (...toggled) => page.toggle(...toggled), () => page.relight());
    this.switches = /** @type {HTMLElement[]} */ ([...page.root.querySelectorAll("[data-shows]")]);
    for (const button of this.switches) button.onclick = () => this.open(button.dataset.shows ?? "");
    this.isListing = false;
  }

  /** @param {string} pane */
  open(pane) {
    for (const button of this.switches) {
      button.setAttribute("aria-pressed", String(button.dataset.shows === pane));
      this.page.part(button.dataset.shows ?? "").hidden = button.dataset.shows !== pane;
    }
    return this.switches.find((button) => button.dataset.shows === pane);
  }

  /** @param {Lighting} lighting */
  show({ found, papers }) {
    const { page } = this;
    const { search, parameters, region } = page.address;
    const total = page.atlas.size;
    const summary = papers ? t("map.lit", { count: papers.length, total }) : t("search.papers", { count: total });
    page.part("summary").textContent = summary;
    // Where filters leave nothing, the remark would lead away from the map, and the chips say as much.
    const isFilteredOut = !found.order.length && found.evaluation.total;
    page.part("remark").replaceChildren(...(isFilteredOut ? [] : remarkOn(parameters, found)));
    page.part("failure").replaceChildren();
    this.showChips(found.index.facets);
    this.filters.show(search, found);
    this.regions.point(region);
    this.papers.show(papers);
    if (this.isListing !== Boolean(papers) && page.part("filters").hidden) this.open(papers ? "papers" : "regions");
    this.isListing = Boolean(papers);
  }

  /** @param {unknown} error */
  fail(error) {
    const { page } = this;
    page.part("summary").replaceChildren();
    page.part("failure").replaceChildren(failureNote(t("search.failed"), error, () => page.relight()));
    this.papers.show([]);
  }

  /** @param {Facet[]} facets */
  showChips(facets) {
    const { page } = this;
    const { search, region, outline, groups, colouring } = page.address;
    /** @param {string} label @param {() => void} onclick */
    const chip = (label, onclick) => {
      const attributes = { class: "pi-chip", "aria-label": t("search.remove_filter", { label }) };
      return Object.assign(element("button", attributes, label), { onclick });
    };
    const chips = [
      ...search.getAll("q").map((query) => chip(`“${query}”`, () => page.change({ q: [] }))),
      ...(region ? [chip(region.name, () => page.change({ [REGION]: [] }))] : []),
      ...(outline.length ? [chip(t("map.outline"), () => page.change({ [OUTLINE]: [] }))] : []),
      ...groups.map((group) => chip(groupName(colouring, group), () => page.toggleGroup(group))),
      ...filterChips(facets, search, (name, value) => page.toggle(name, value, false)),
    ];
    const everything = Object.fromEntries([...search.keys(), REGION, OUTLINE, GROUP].map((name) => [name, []]));
    const clear = chips.length > 1 ? [actionButton(t("search.clear"), () => page.change(everything))] : [];
    const hadFocus = page.part("chips").contains(document.activeElement);
    page.part("chips").replaceChildren(...chips, ...clear);
    if (hadFocus) (chips[0] ?? page.part("summary")).focus();
  }
}
