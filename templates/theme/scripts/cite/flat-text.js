/** Values as plain text, for formats that have no lists or objects. It mirrors generator/exports/flat_text.py. */

/** @import { Field, Link, Name } from "../data/fields.js" */

const { linkFields } = PROVIDED.tables.citations;

/** @type {Record<string, (value: any) => string>} */
const WRITERS = {
  names: (/** @type {Name[]} */ names) => names.map((name) => name.text).join("; "),
  choices: (items) => delimited(items, "; "),
  number: (number) => number.toLocaleString("en", { useGrouping: false, maximumSignificantDigits: 21 }),
  flag: (isSet) => (isSet ? "true" : ""),
  links: (/** @type {Link[]} */ links) => links.map((link) => link.url).join(" "),
};

/** @param {Field} field @param {import("./citation.js").Cited} paper */
export function asText(field, paper) {
  const value = field.of(paper);
  return value === null ? "" : (WRITERS[field.type] ?? String)(value);
}

/**
 * A semicolon shows a reader that the commas are inside the items, so even a lone item may need one.
 * @param {string[]} items
 * @param {string} separator
 */
export function delimited(items, separator) {
  if (!items.some((item) => item.includes(","))) return items.join(separator);
  return items.join("; ") + (items.length === 1 ? ";" : "");
}

/**
 * Other tools expect one address in `url`. The rest may hold several, between spaces.
 * @param {Link[]} links
 */
export function urlsByField(links) {
  /** @type {Record<string, string>} */
  const found = {};
  for (const { url, kind } of links) {
    const field = kind === "paper" && !found.url ? "url" : linkFields[kind];
    found[field] = found[field] ? `${found[field]} ${url}` : url;
  }
  return found;
}

/** @param {Link[]} links */
export function linkLabels(links) {
  return links.flatMap(({ url, label }) => (label ? [`${url} ${label}`] : [])).join("; ");
}
