/** The search page's choice of order. */

import { element } from "../../ui/dom.js";
import { t } from "../../ui/strings.js";

/** @import { Index } from "../../data/index.js" */

/**
 * Add an option for each field that sorts, unless the menu has it already.
 * @param {HTMLSelectElement} menu
 * @param {Index} index
 */
export function addSortOptions(menu, { fields, manifest }) {
  const offered = [...menu.options].map((option) => option.value);
  for (const { name, type, label } of fields) {
    if (!manifest.sorts.includes(name) || offered.includes(name)) continue;
    const text = t(type === "date" ? "search.latest_first" : "search.highest_first", { label });
    menu.append(element("option", { value: name }, text));
  }
}

/**
 * @param {HTMLSelectElement} menu
 * @param {URLSearchParams} parameters
 */
export function showSort(menu, parameters) {
  menu.value = parameters.get("sort") ?? "";
  menu.options[0].disabled = !parameters.has("q");
  if (!menu.value) menu.value = parameters.has("q") ? "relevance" : "year";
}
