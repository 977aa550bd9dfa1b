/** The fields and filters that the manifest lists, and how each type of field stores its values. */

import { hasString, t } from "../ui/strings.js";

/**
 * A field as the manifest gives it. What is false or unset is left out.
 * @typedef {object} FieldEntry
 * @property {string} name
 * @property {"rich" | "names" | "text" | "choice" | "choices" | "number" | "date" | "flag" | "link" | "links"} type
 * @property {"always" | "known" | "never"} exported
 * @property {boolean} [own] Declared by the site's owner.
 * @property {string} [label] The label that the owner gave.
 * @property {boolean} [row]
 * @property {string} [filter] Its name in the address of the search page.
 * @property {boolean} [sort]
 * @property {string} [folder] Where its values have static pages, named in lower case with hyphens for spaces.
 * @property {[string, string][]} [listings] The values whose pages are named otherwise, each with its path.
 */

/**
 * @typedef {object} Name
 * @property {string} text As pages show it and exports give it, without marks.
 * @property {string} family Also the whole of an organisation's name.
 * @property {string} given
 * @property {string} particle
 * @property {string} suffix
 * @property {string} marks Such as * for equal contribution.
 * @property {string} script "cjk" for a name that is written family name first, with no space.
 * @property {boolean} isGroup
 */

/** @typedef {{url: string, kind: string, label?: string}} Link A published file's `url` is a path from the root. */

/**
 * The property that holds a built-in field in a paper.
 * @param {string} name
 */
export function camelCase(name) {
  return name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
}

/**
 * Decode a name. A simple one, with given names and then one word of family name, is stored as its text alone.
 * @param {string | Record<string, unknown>} stored
 * @returns {Name}
 */
function nameFrom(stored) {
  const name = { text: "", family: "", given: "", particle: "", suffix: "", marks: "", script: "", isGroup: false };
  if (typeof stored !== "string") {
    return { ...name, ...Object.fromEntries(Object.entries(stored).map(([part, value]) => [camelCase(part), value])) };
  }
  const space = stored.lastIndexOf(" ");
  return { ...name, text: stored, family: stored.slice(space + 1), given: stored.slice(0, Math.max(space, 0)) };
}

/** @typedef {{plain: string, html: string, tex?: string}} Renderings TeX is there only when it needed repairs. */

/**
 * Decode rich text. Text with no markup is stored as one plain string.
 * @param {string | Renderings} stored
 * @returns {Renderings}
 */
function renderings(stored) {
  if (typeof stored !== "string") return stored;
  return { plain: stored, html: stored.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;") };
}

/** @param {string} name The name of a built-in field. */
function labelOf(name) {
  const key = `fields.${name}`;
  return hasString(key) ? t(key) : name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
}

export class Field {
  /** @param {FieldEntry} entry */
  constructor({ name, type, exported, own = false, label, row = false, filter, sort = false, folder, listings }) {
    this.name = name;
    this.type = type;
    this.exported = exported;
    this.own = own;
    this.label = label ?? labelOf(name);
    this.row = row;
    this.filter = filter ?? null;
    this.sort = sort;
    /** The property that holds the value: in the paper, or for an owner's field in `paper.fields`. */
    this.key = own ? name : camelCase(name);
    this.folder = folder;
    this.listings = new Map(listings);
  }

  /** @param {any} paper */
  of(paper) {
    return (this.own ? paper.fields : paper)[this.key];
  }

  /**
   * The HTML of a rich text field.
   * @param {any} paper
   * @returns {string}
   */
  htmlOf(paper) {
    return paper[`${this.key}Html`];
  }

  /**
   * The path of the static page that lists a value's papers. A venue's value is its label, with the year.
   * @param {string} value
   */
  listingOf(value) {
    const usual = this.folder && `${this.folder}/${value.toLowerCase().replaceAll(" ", "-")}.html`;
    return this.listings.get(value) ?? usual;
  }

  /**
   * Give a paper this field's value.
   * @param {any} paper
   * @param {any} stored Null or undefined when unknown.
   */
  load(paper, stored) {
    const { key, type } = this;
    const holder = this.own ? paper.fields : paper;
    if (type === "rich") {
      const { plain, html, tex } = renderings(stored ?? "");
      Object.assign(holder, { [key]: plain, [`${key}Html`]: html }, tex !== undefined && { [`${key}Tex`]: tex });
    } else if (type === "names") holder[key] = (stored ?? []).map(nameFrom);
    else if (type === "choices" || type === "links") holder[key] = stored ?? [];
    else if (type === "flag") holder[key] = Boolean(stored);
    else holder[key] = stored ?? null;
  }
}

/** The field that `sort=citations` goes by, unless the owner has a field of that name. */
export const CITATION_COUNT = "openalex_count";

/** As a filter's value, it stands for the papers that have none. */
export const NO_VALUE = "(none)";

/**
 * @typedef {object} FacetEntry
 * @property {string} name Its parameter in the address of the search page.
 * @property {string} [field] Absent only for the filter on having code.
 * @property {"grouped" | "listed" | "exact"} kind Papers are numbered in order of their "grouped" values. "listed"
 *   values are in the table of facets. An "exact" facet has very many values, and a table of its own.
 * @property {boolean} [isFlag] Its only value is "1".
 * @property {boolean} [isUnused] It would tell a reader nothing, as when no paper has a value.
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
  // The keywords' filter is on their shared spellings, a field that readers know by no name of its own.
  const labelled = entry.name === "keyword" ? "keywords" : entry.field;
  return { ...entry, label: fields.find(({ name }) => name === labelled)?.label ?? t("search.has_code") };
}

/**
 * The words for a filter's value. A kind of work is stored under an English name, whatever the site's language.
 * @param {Facet} facet
 * @param {string} value
 */
export function valueLabel({ name }, value) {
  if (value === NO_VALUE) return t("search.no_value");
  return name === "kind" && hasString(`work_kinds.${value}`) ? t(`work_kinds.${value}`) : value;
}

/**
 * What the keys of a facet's values begin with, in the table of facets.
 * @param {Facet} facet
 */
export function keyPrefix({ name }) {
  return `${name}\t`;
}
