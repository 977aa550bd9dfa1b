/** The values of one filter, as a list of checkboxes with counts. */

import { valueLabel } from "../../data/fields.js";
import { beginsWords } from "../../engine/label-terms.js";
import { tokenize } from "../../engine/tokens.js";
import { element } from "../../ui/dom.js";
import { formatNumber, t } from "../../ui/strings.js";

/** @import { Facet } from "../../data/fields.js" */

const SHORT_LIST = 6;
const SHORT_OUTLINE = 12;
const MOST_AT_ONCE = 200; // A collection may have tens of thousands of keywords.

/**
 * @param {string} name
 * @param {string} value
 * @param {string} label
 * @param {HTMLElement} count
 */
export function checkbox(name, value, label, count) {
  const input = element("input", { type: "checkbox", name, value });
  return element("label", {}, input, element("span", {}, label), " ", count);
}

/**
 * The values that would leave a paper, and those that are chosen.
 * @param {Facet} facet
 * @param {Map<string, number>} counts
 * @param {string[]} chosen
 */
function possibleValues(facet, counts, chosen) {
  const count = (/** @type {string} */ value) => counts.get(value) ?? 0;
  const curated = facet.nesting ? (facet.totals ?? []).map(([value]) => value) : [];
  const isWanted = (/** @type {string} */ value) => count(value) || leadsToAny(facet, value, chosen);
  const values = [...new Set([...curated, ...counts.keys(), ...chosen])].filter(isWanted);
  if (facet.nesting) return values;
  if (facet.name === "year") return values.sort((a, b) => (Number(b) || 0) - (Number(a) || 0));
  return values.sort((a, b) => count(b) - count(a) || (a < b ? -1 : 1));
}

/**
 * Whether a value is one of some others, or an ancestor of one.
 * @param {Facet} facet
 * @param {string} value
 * @param {string[]} others
 */
function leadsToAny({ nesting }, value, others) {
  return others.some((other) => other === value || (nesting && other.startsWith(value + nesting)));
}

/**
 * What a long list is cut to. An outline keeps its top level, and opens round what is chosen.
 * @param {Facet} facet
 * @param {string[]} values
 * @param {string[]} chosen
 */
function shortened(facet, values, chosen) {
  const { nesting } = facet;
  const room = nesting ? SHORT_OUTLINE : SHORT_LIST;
  if (values.length <= room + 2) return values;
  const parentOf = (/** @type {string} */ value) => (nesting ? value.split(nesting).slice(0, -1).join(nesting) : "");
  const first = values.filter((value) => !parentOf(value)).slice(0, room);
  const isOpen = (/** @type {string} */ parent) => parent && leadsToAny(facet, parent, chosen);
  return values.filter((value) => first.includes(value) || leadsToAny(facet, value, chosen) || isOpen(parentOf(value)));
}

/**
 * @param {Facet} facet
 * @param {string} value
 * @param {number | undefined} count
 * @param {boolean} isChosen
 * @param {boolean} isAlone Whether it is shown without its parents, and so needs its whole path.
 */
function option(facet, value, count, isChosen, isAlone) {
  const { name, nesting } = facet;
  const path = nesting && !isAlone ? value.split(nesting) : [value];
  const size = element("small", {}, count === undefined ? "" : formatNumber(count));
  const label = checkbox(name, value, valueLabel(facet, path[path.length - 1]), size);
  /** @type {HTMLInputElement} */ (label.firstChild).checked = isChosen;
  if (path.length > 1) {
    label.style.setProperty("--pi-depth", String(path.length - 1));
    label.title = value;
  }
  return label;
}

export class OptionList {
  /**
   * @param {Element} list
   * @param {Facet} facet
   */
  constructor(list, facet) {
    this.list = list;
    this.facet = facet;
    this.isExpanded = false;
    /** @type {string[]} */
    this.values = [];
    /** @type {string[]} */
    this.chosen = [];
    /** Unknown while those of another search are awaited. @type {Map<string, number> | undefined} */
    this.counts = undefined;
    const label = t("search.find_option", { label: facet.label });
    this.finder = element("input", { type: "search", "aria-label": label, placeholder: label, autocomplete: "off" });
    this.finder.oninput = () => this.draw();
  }

  /**
   * @param {Map<string, number>} counts
   * @param {string[]} chosen
   */
  show(counts, chosen) {
    Object.assign(this, { counts, chosen, values: possibleValues(this.facet, counts, chosen) });
    this.draw();
  }

  /** @param {string[]} chosen */
  forgetCounts(chosen) {
    Object.assign(this, { counts: undefined, chosen });
    for (const count of this.list.querySelectorAll("small")) count.replaceChildren();
    for (const box of this.list.querySelectorAll("input")) box.checked = chosen.includes(box.value);
  }

  draw() {
    const { list, facet, values, chosen, counts, finder } = this;
    const few = shortened(facet, values, chosen);
    const words = tokenize(finder.value);
    const hasFinder = few.length < values.length || finder.matches(":focus") || words.length > 0;
    const focused = /** @type {HTMLInputElement | null} */ (list.querySelector(":focus"));
    let shown = this.isExpanded ? values : few;
    if (words.length) shown = values.filter((value) => beginsWords(valueLabel(facet, value), words));
    const unseen = shown.length - MOST_AT_ONCE;
    shown = shown.filter((value, at) => at < MOST_AT_ONCE || chosen.includes(value));

    // The box stays where it is, so that typing in it is not disturbed.
    for (const child of [...list.children]) if (child !== finder || !hasFinder) child.remove();
    if (hasFinder && !finder.isConnected) list.append(finder);
    for (const value of shown) {
      list.append(option(facet, value, counts && (counts.get(value) ?? 0), chosen.includes(value), words.length > 0));
    }
    if (words.length && !shown.length) list.append(element("p", { role: "status" }, t("search.no_option")));
    if (unseen > 0) list.append(element("p", { role: "status" }, t("search.unseen_options", { count: unseen })));
    if (!words.length && few.length < values.length) list.append(this.expander());
    const controls = [...list.querySelectorAll("input"), ...list.querySelectorAll("button")];
    const same = controls.find((control) => control.type === focused?.type && control.value === focused.value);
    same?.focus({ preventScroll: true });
  }

  expander() {
    const count = this.values.length;
    const opening = count > MOST_AT_ONCE ? t("widgets.more") : t("search.all_options", { count });
    const button = element("button", { type: "button" }, this.isExpanded ? t("search.fewer_options") : opening);
    button.onclick = () => {
      this.isExpanded = !this.isExpanded;
      this.draw();
    };
    return button;
  }
}
