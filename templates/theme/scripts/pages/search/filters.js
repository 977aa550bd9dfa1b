/** The search page's filters: checkboxes with live counts, and a chip for each one in force. */

import { element } from "../../ui/dom.js";
import { failureNote } from "../../ui/notices.js";
import { figure, t } from "../../ui/strings.js";

/** @import { Found } from "../../engine/find.js" */

const SHORT_LIST = 6;
/** @type {Record<string, string>} */
const SWITCHES = { code: t("search.has_code"), starred: t("search.starred"), unread: t("search.unread") };
export const FILTERS = ["author", "keyword", "topic", "venue", "year", "status", ...Object.keys(SWITCHES)];

/**
 * @param {string} name
 * @param {[string, number]} option
 * @param {boolean} checked
 */
function checkbox(name, [value, count], checked) {
  const input = element("input", { type: "checkbox", name, value });
  input.checked = checked;
  return element("label", {}, input, element("span", {}, value), " ", element("small", {}, figure(count)));
}

export class FilterPanel {
  /**
   * @param {HTMLElement} panel
   * @param {(name: string, value: string, on: boolean) => void} onToggle
   * @param {() => void} onRetry
   */
  constructor(panel, onToggle, onRetry) {
    this.panel = panel;
    this.onRetry = onRetry;
    /** Facets whose whole list is shown. @type {Set<string>} */
    this.expanded = new Set();
    this.parameters = new URLSearchParams();
    /** @type {Found | undefined} */
    this.found = undefined;
    panel.addEventListener("change", ({ target }) => {
      const { name, value, checked } = /** @type {HTMLInputElement} */ (target);
      onToggle(name, value, checked);
    });
    this.section("topic").ontoggle = () => this.showTopics();
  }

  /** @param {string} facet */
  section(facet) {
    return /** @type {HTMLDetailsElement} */ (this.panel.querySelector(`[data-facet=${facet}]`));
  }

  /**
   * @param {URLSearchParams} parameters
   * @param {Found} found
   */
  show(parameters, found) {
    const isFirst = !this.found;
    this.parameters = parameters;
    this.found = found;
    for (const name of Object.keys(SWITCHES)) {
      /** @type {HTMLInputElement} */ (this.panel.querySelector(`[name=${name}]`)).checked = parameters.has(name);
    }
    this.section("code").textContent = figure(found.counts.code.get("1") ?? 0);
    for (const facet of ["venue", "year", "status"]) this.showOptions(facet, found.counts[facet]);
    const topics = this.section("topic");
    topics.hidden = !Object.keys(found.evaluation.index.manifest.topics).length;
    if (isFirst && (parameters.has("topic") || !parameters.has("q"))) topics.open = true;
    this.showTopics();
  }

  async showTopics() {
    const { found } = this;
    const section = this.section("topic");
    if (!found || !section.open) return;
    try {
      const counts = await found.countTopics();
      if (found === this.found) this.showOptions("topic", counts);
    } catch (error) {
      const note = failureNote(t("search.filter_failed"), error, this.onRetry);
      if (found === this.found) section.children[1].replaceChildren(note);
    }
  }

  /**
   * @param {string} facet
   * @param {Map<string, number>} counts
   */
  showOptions(facet, counts) {
    const section = this.section(facet);
    const list = section.children[1];
    const chosen = this.parameters.getAll(facet);
    /** @type {[string, number][]} */
    const options = [...new Set([...counts.keys(), ...chosen])].map((value) => [value, counts.get(value) ?? 0]);
    options.sort((a, b) => (facet === "year" ? Number(b[0]) - Number(a[0]) : b[1] - a[1] || (a[0] < b[0] ? -1 : 1)));
    const possible = options.filter(([value, count]) => count || chosen.includes(value));
    const isLong = possible.length > SHORT_LIST + 2;
    const isCut = isLong && !this.expanded.has(facet);
    const shown = possible.filter(([value], at) => !isCut || at < SHORT_LIST || chosen.includes(value));

    const focused = /** @type {HTMLInputElement | null} */ (list.querySelector(":focus"));
    list.replaceChildren(...shown.map((option) => checkbox(facet, option, chosen.includes(option[0]))));
    if (isLong) {
      const label = isCut ? t("search.all_options", { count: possible.length }) : t("search.fewer_options");
      const more = element("button", { type: "button" }, label);
      more.onclick = () => {
        if (!this.expanded.delete(facet)) this.expanded.add(facet);
        this.showOptions(facet, counts);
      };
      list.append(more);
    }
    if (facet !== "topic") section.hidden = !possible.length;
    const controls = [...list.querySelectorAll("input"), ...list.querySelectorAll("button")];
    controls.find((control) => control.value === focused?.value)?.focus({ preventScroll: true });
  }
}

/**
 * @param {URLSearchParams} parameters
 * @param {(name: string, value: string) => void} onRemove
 */
export function filterChips(parameters, onRemove) {
  return [...parameters]
    .filter(([name]) => FILTERS.includes(name))
    .map(([name, value]) => {
      const label = SWITCHES[name] ?? (name === "keyword" ? t("search.keyword", { keyword: value }) : value);
      const chip = element("button", { class: "pi-chip", "aria-label": t("search.remove_filter", { label }) }, label);
      chip.onclick = () => onRemove(name, value);
      return chip;
    });
}
