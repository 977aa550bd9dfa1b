/**
 * The panel beside the picture: what is lit and why, and the panes of regions, papers and filters. The nested list of
 * regions is also how the keyboard and screen readers get round the map.
 */

import { element } from "../../ui/dom.js";
import { formatNumber, t } from "../../ui/strings.js";
import { actionButton, failureNote } from "../../ui/widgets.js";
import { FilterPanel, filterChips } from "../search/filters.js";
import { remarkOn } from "../search/results.js";
import { GROUP, OUTLINE, REGION } from "./address.js";
import { groupName, swatch, usualGroup } from "./colours.js";
import { PaperList } from "./paper-list.js";

/** @import { Facet } from "../../data/fields.js" */
/** @import { Colouring, Region } from "./data.js" */
/** @import { MapPage } from "./page.js" */
/** @import { Lighting } from "./selection.js" */

class RegionList {
  /**
   * @param {HTMLElement} pane
   * @param {Region[]} regions
   * @param {(region: Region) => void} onChoose
   */
  constructor(pane, regions, onChoose) {
    this.outermost = regions.filter((region) => !region.parent);
    this.onChoose = onChoose;
    this.box = pane.appendChild(element("div"));
    /** @type {Map<Region, HTMLElement>} */
    this.links = new Map();
    /** @type {Region | undefined} */
    this.current = undefined;
  }

  /** @param {Colouring} colouring */
  fill(colouring) {
    const list = this.outermost.length ? this.list(this.outermost, colouring) : element("p", {}, t("map.no_regions"));
    this.box.replaceChildren(list);
  }

  /** @param {Region | undefined} region */
  point(region) {
    if (this.current) this.links.get(this.current)?.removeAttribute("aria-current");
    if (region) this.links.get(region)?.setAttribute("aria-current", "true");
    this.current = region;
  }

  /**
   * @param {Region[]} regions
   * @param {Colouring} colouring
   */
  list(regions, colouring) {
    return element("ul", { class: "pi-map-regions" }, ...regions.map((region) => this.item(region, colouring)));
  }

  /**
   * @param {Region} region
   * @param {Colouring} colouring
   */
  item(region, colouring) {
    const { name, key, papers, children } = region;
    const content = [swatch(colouring, usualGroup(colouring, papers)), name, " "];
    const size = element("small", {}, formatNumber(papers.length));
    const link = element("a", { href: `?${new URLSearchParams({ [REGION]: key })}` }, ...content, size);
    if (region === this.current) link.setAttribute("aria-current", "true");
    link.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.onChoose(region);
    };
    this.links.set(region, link);
    const item = element("li", {}, link);
    if (!children.length) return item;
    const label = t("map.within", { name });
    const opener = element("button", { type: "button", "aria-expanded": "false", "aria-label": label });
    opener.onclick = () => {
      const open = opener.nextElementSibling;
      opener.setAttribute("aria-expanded", String(!open));
      if (open) open.remove();
      else opener.after(this.list(children, colouring));
    };
    item.append(opener);
    return item;
  }
}

export class SidePanel {
  /** @param {MapPage} page */
  constructor(page) {
    this.page = page;
    this.regions = new RegionList(page.part("regions"), page.mapData.regions, (region) => {
      page.chooseRegion(region);
      this.open("papers")?.focus({ preventScroll: true });
      page.part("picture").scrollIntoView({ block: "nearest" });
    });
    this.papers = new PaperList(page.part("papers"), page.mapData, (paper) => {
      page.picture.mark({ pointed: { paper } });
    });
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
    const total = page.mapData.size;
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
