/** The search page's filters, made from the manifest. */

import { NO_VALUE } from "../../data/fields.js";
import { element } from "../../ui/dom.js";
import { formatNumber, t } from "../../ui/strings.js";
import { failureNote } from "../../ui/widgets.js";
import { OptionList, checkbox } from "./options.js";

/** @import { Facet } from "../../data/fields.js" */
/** @import { Found } from "../../engine/find.js" */

/** Filters by the reading list, which the index knows nothing of. */
export const READER_FILTERS = [
  { name: "starred", label: t("search.starred") },
  { name: "unread", label: t("search.unread") },
];

export class FilterPanel {
  /**
   * @param {HTMLElement} panel
   * @param {(name: string, value: string, on: boolean) => void} onToggle
   * @param {() => void} onRetry
   */
  constructor(panel, onToggle, onRetry) {
    this.panel = panel;
    this.onRetry = onRetry;
    /** @type {Map<string, OptionList>} */
    this.lists = new Map();
    this.parameters = new URLSearchParams();
    /** @type {Found | undefined} */
    this.found = undefined;
    /** @type {{name: string, value: string} | undefined} */
    this.ticked = undefined;
    panel.addEventListener("change", ({ target }) => {
      const { name, value, checked, type } = /** @type {HTMLInputElement} */ (target);
      if (type !== "checkbox") return;
      this.ticked = { name, value };
      onToggle(name, value, checked);
    });
  }

  /**
   * Change the page so that the box last ticked stays under the pointer, whatever grows or shrinks above it.
   * @param {() => void} change
   */
  keepingTickedBoxInPlace(change) {
    const { panel, ticked } = this;
    const isTicked = (/** @type {HTMLInputElement} */ box) => box.name === ticked?.name && box.value === ticked.value;
    const offset = () => {
      const box = [...panel.querySelectorAll("input")].find(isTicked);
      return box?.offsetParent ? box.getBoundingClientRect().top - panel.getBoundingClientRect().top : NaN;
    };
    const before = offset();
    change();
    const moved = offset() - before;
    if (!moved) return;
    const wanted = panel.scrollTop + moved;
    // Without room below, a panel that has become short could not stay scrolled.
    const end = (panel.lastElementChild?.getBoundingClientRect().bottom ?? 0) - moved;
    const room = wanted > 0 ? panel.getBoundingClientRect().bottom - end : 0;
    panel.style.paddingBottom = `${Math.max(0, room)}px`;
    panel.scrollTop = wanted;
  }

  /**
   * Take away the counts of an earlier search, and leave the boxes to be ticked.
   * @param {URLSearchParams} parameters
   */
  forgetCounts(parameters) {
    this.parameters = parameters;
    this.found = undefined;
    for (const [name, options] of this.lists) options.forgetCounts(parameters.getAll(name));
    for (const count of this.panel.querySelectorAll("small[data-facet]")) count.replaceChildren();
  }

  /**
   * A flag's count, or another facet's box.
   * @param {Facet} facet
   */
  place({ name }) {
    return /** @type {HTMLElement | null} */ (this.panel.querySelector(`[data-facet="${name}"]`));
  }

  /** @param {string} name */
  flag(name) {
    return /** @type {HTMLInputElement | null} */ (this.panel.querySelector(`input[name="${name}"]`));
  }

  /**
   * @param {URLSearchParams} parameters
   * @param {Found} found
   */
  show(parameters, found) {
    this.forgetCounts(parameters);
    this.found = found;
    const facets = found.index.facets.filter((facet) => facet.kind !== "exact");
    const used = facets.filter((facet) => !facet.isUnused || parameters.has(facet.name) || this.place(facet));
    const flags = used.filter((facet) => facet.isFlag);
    const boxes = used.filter((facet) => !facet.isFlag);
    for (const facet of flags) if (!this.flag(facet.name)) this.addFlag(facet);
    for (let at = boxes.length - 1; at >= 0; at--) {
      if (!this.lists.has(boxes[at].name)) this.startBox(boxes[at], boxes[at + 1]);
    }
    for (const { name } of [...flags, ...READER_FILTERS]) {
      const input = this.flag(name);
      if (input) input.checked = parameters.has(name);
    }
    for (const facet of used) this.showCounts(facet.name);
  }

  /** @param {Facet} facet */
  addFlag({ name, label }) {
    const flag = checkbox(name, "1", label, element("small", { "data-facet": name }));
    const starred = this.flag("starred")?.closest("label");
    if (starred) starred.before(flag);
    else this.panel.prepend(flag);
  }

  /**
   * @param {Facet} facet
   * @param {Facet | undefined} next
   */
  startBox(facet, next) {
    const { name, label } = facet;
    const list = element("div", { role: "group", "aria-label": label });
    const box = element("details", { "data-facet": name }, element("summary", {}, label), list);
    box.open = facet.kind === "grouped";
    const follower = next ? this.place(next) : this.panel.querySelector(".pi-syntax");
    // The curator's categories stand before everything else.
    if (facet.nesting) this.panel.prepend(box);
    else if (follower) follower.before(box);
    else this.panel.append(box);
    // Counting a listed facet within a query's results loads a file, so most wait until they are opened.
    if (facet.kind === "listed") box.open ||= !!facet.nesting || this.parameters.has(name) || !this.parameters.has("q");
    box.ontoggle = () => this.showCounts(name);
    this.lists.set(name, new OptionList(list, facet));
  }

  /** @param {string} name */
  async showCounts(name) {
    const { found } = this;
    const facet = found?.index.facets.find((each) => each.name === name);
    const place = facet && this.place(facet);
    if (!found || !facet || !place) return;
    const options = this.lists.get(name);
    const chosen = this.parameters.getAll(name);
    if (options && facet.kind === "listed") {
      place.hidden = Boolean(facet.isUnused) && !chosen.length;
      if (!place.hasAttribute("open")) return;
    }
    try {
      const counts = await found.count(facet);
      if (found !== this.found) return;
      if (!options) return place.replaceChildren(formatNumber(counts.get("1") ?? 0));
      this.keepingTickedBoxInPlace(() => {
        options.show(counts, chosen);
        if (facet.kind === "grouped") place.hidden = !options.list.firstChild;
      });
    } catch (error) {
      if (found !== this.found) return;
      // A flag works without its count.
      if (options) options.list.replaceChildren(failureNote(t("search.filter_failed"), error, this.onRetry));
      else place.replaceChildren();
    }
  }
}

/**
 * A chip for each filter in force.
 * @param {Facet[]} facets
 * @param {URLSearchParams} parameters
 * @param {(name: string, value: string) => void} onRemove
 */
export function filterChips(facets, parameters, onRemove) {
  return [...parameters].flatMap(([name, value]) => {
    const facet = facets.find((each) => each.name === name);
    const label = facet ? chipLabel(facet, value) : READER_FILTERS.find((each) => each.name === name)?.label;
    if (!label) return [];
    const chip = element("button", { class: "pi-chip", "aria-label": t("search.remove_filter", { label }) }, label);
    chip.onclick = () => onRemove(name, value);
    return [chip];
  });
}

/**
 * The words on a filter's chip.
 * A value such as "High" or "3" needs its field's name beside it. A venue, a subject or a person does not.
 * @param {Facet} facet
 * @param {string} value
 */
function chipLabel({ name, label, kind, isFlag, totals }, value) {
  if (isFlag) return label;
  if (value === NO_VALUE) return t("search.labelled", { label, value: t("search.no_value") });
  if (name === "keyword") return t("search.keyword", { keyword: value });
  return kind === "listed" && !totals ? t("search.labelled", { label, value }) : value;
}
