/**
 * The panel beside the picture, with its panes of regions, papers and filters. The nested list of regions is also how
 * the keyboard and screen readers get round the map.
 */

import { element } from "../../ui/dom.js";
import { formatNumber, t } from "../../ui/strings.js";
import { REGION } from "./address.js";
import { swatch, usualGroup } from "./colours.js";

/** @import { Colouring, Region } from "./data.js" */
/** @import { MapPage } from "./page.js" */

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

  /**
   * Turn to the papers when some come to be lit, and back when none are, unless the reader is at the filters.
   * @param {boolean} isListing
   */
  showListing(isListing) {
    const { page } = this;
    const isAtFilters = !page.part("filters").hidden;
    page.part("hint").hidden = isListing;
    if (this.isListing !== isListing && !isAtFilters) this.open(isListing ? "papers" : "regions");
    this.isListing = isListing;
  }
}
