/** A field's value as rows show it, by the field's type. generator/pages/field_values.py does the same. */

import { searchUrl, siteUrl } from "./addresses.js";
import { figure, usable } from "./strings.js";

/** @import { Field } from "../data/fields.js" */
/** @import { Paper } from "../data/papers.js" */
/** @typedef {{ text: string, href?: string }} Shown */

/** @type {Intl.NumberFormatOptions} */
const ROUNDING = { maximumFractionDigits: 3, maximumSignificantDigits: 3, roundingPriority: "morePrecision" };

/** @param {number} value */
function numberText(value) {
  return figure(Number(value.toLocaleString("en", { ...ROUNDING, useGrouping: false })));
}

/** @param {string} iso A year, a month or a day. */
function dateText(iso) {
  if (iso.length <= 4) return iso;
  /** @type {Intl.DateTimeFormatOptions} */
  const style = iso.length > 7 ? { dateStyle: "medium" } : { year: "numeric", month: "short" };
  const language = usable(PROVIDED.language);
  return new Date(iso).toLocaleDateString(language, { ...style, calendar: "gregory", timeZone: "UTC" });
}

/**
 * A choice leads to its own page if it has one, and otherwise to the search page.
 * @param {Field} field
 * @param {string} choice
 */
export function placeOf(field, choice) {
  const listing = field.listingOf(choice);
  if (listing) return siteUrl(listing);
  return field.filter ? searchUrl({ [field.filter]: choice }) : undefined;
}

/**
 * A flag or a link has no words of its own, so it shows the field's label.
 * @param {Field} field
 * @param {Paper} paper
 * @returns {Shown[]}
 */
export function shownValues(field, paper) {
  /** @type {any} */
  const value = field.of(paper);
  if (value !== 0 && (!value || value.length === 0)) return [];
  switch (field.type) {
    case "choice":
    case "choices":
      return [value].flat().map((choice) => ({ text: choice, href: placeOf(field, choice) }));
    case "flag":
      return [{ text: field.label, href: placeOf(field, "1") }];
    case "link":
      return [{ text: field.label, href: siteUrl(value) }];
    case "links":
      return [value].flat().map((link) => ({ text: link.label || field.label, href: siteUrl(link.url) }));
    case "number":
      return [{ text: numberText(value) }];
    case "date":
      return [{ text: dateText(value) }];
    case "names":
      return [{ text: [value].flat().map((name) => name.text).join(", ") }];
    default:
      return [{ text: String(value) }];
  }
}
