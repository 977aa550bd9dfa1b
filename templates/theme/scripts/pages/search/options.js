/** The values of one filter, as a list of checkboxes with counts. */

import { element } from "../../ui/dom.js";
import { figure, t } from "../../ui/strings.js";

/** @import { Facet } from "../../data/facets.js" */

const SHORT_LIST = 6;
const SHORT_OUTLINE = 12;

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
  if (facet.name === "year") return values.sort((a, b) => Number(b) - Number(a));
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

export class OptionList {
  /** @param {Element} list */
  constructor(list) {
    this.list = list;
    this.isExpanded = false;
  }

  /**
   * @param {Facet} facet
   * @param {Map<string, number>} counts
   * @param {string[]} chosen
   */
  show(facet, counts, chosen) {
    const { list } = this;
    const values = possibleValues(facet, counts, chosen);
    const few = shortened(facet, values, chosen);
    const focused = /** @type {HTMLInputElement | null} */ (list.querySelector(":focus"));
    const options = (this.isExpanded ? values : few).map((value) => {
      const path = facet.nesting ? value.split(facet.nesting) : [value];
      const count = element("small", {}, figure(counts.get(value) ?? 0));
      const option = checkbox(facet.name, value, path[path.length - 1], count);
      /** @type {HTMLInputElement} */ (option.firstChild).checked = chosen.includes(value);
      if (path.length > 1) {
        option.style.setProperty("--pi-depth", String(path.length - 1));
        option.title = value;
      }
      return option;
    });
    list.replaceChildren(...options);
    if (few.length < values.length) {
      const label = this.isExpanded ? t("search.fewer_options") : t("search.all_options", { count: values.length });
      const more = list.appendChild(element("button", { type: "button" }, label));
      more.onclick = () => {
        this.isExpanded = !this.isExpanded;
        this.show(facet, counts, chosen);
      };
    }
    const controls = [...list.querySelectorAll("input"), ...list.querySelectorAll("button")];
    controls.find((control) => control.value === focused?.value)?.focus({ preventScroll: true });
  }
}
