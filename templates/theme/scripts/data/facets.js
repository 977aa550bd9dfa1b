/** The filters that the manifest lists. */

import { t } from "../ui/strings.js";

/** @import { Field } from "./fields.js" */

/** As a filter's value, it stands for the papers that have none. */
export const NO_VALUE = "(none)";

/**
 * @typedef {object} FacetEntry
 * @property {string} name Its parameter in the address of the search page.
 * @property {string} [field] Having code is the one filter that is no field.
 * @property {"grouped" | "listed" | "exact"} kind Papers are numbered by the first kind, and the table of facets has
 *   the second. The third has too many values to tick, and a table of its own.
 * @property {boolean} [isFlag] Its only value is "1".
 * @property {boolean} [isUnused] No paper has a value.
 * @property {string} [nesting] What stands between a parent and its child in a value.
 * @property {[string, number][]} [totals] Every value with its number of papers. Nested ones are in their order.
 */

/** @typedef {FacetEntry & {label: string}} Facet */

/**
 * @param {FacetEntry} entry
 * @param {Field[]} fields
 * @returns {Facet}
 */
export function facetFrom(entry, fields) {
  return { ...entry, label: fields.find(({ name }) => name === entry.field)?.label ?? t("search.has_code") };
}

/**
 * What the keys of a facet's values begin with, in the table of facets.
 * @param {Facet} facet
 */
export function keyPrefix({ name }) {
  return `${name}\t`;
}
