/**
 * A paper's values as the formats need them: what to cite, and lists and links as plain text.
 * generator/exports/citation.py does the same, and tests/exports/test_browser_agrees.py compares the two.
 */

import { camelCase } from "../data/fields.js";

/** @import { Field, Link, Name } from "../data/fields.js" */

/** @typedef {import("../data/papers.js").Paper & {myNote?: string}} Cited With the reader's note, if any. */

const { workTypes, outlets, linkFields, derivedTitle, noAuthors } = PROVIDED.tables.citations;
export const OUTLETS = Object.fromEntries(outlets);

/** @param {Cited} paper @returns {string} */
export function keyOf(paper) {
  return paper.citationKey || paper.id;
}

/** @param {Name} name */
export function familyName({ particle, family }) {
  return particle ? `${particle} ${family}` : family;
}

/** @param {Cited} paper @returns {string} */
export function kindOf({ kind, venue, venueIsLabel, arxiv, issue }) {
  if (kind) return kind;
  if (venue === "arXiv" || (arxiv && !venue)) return "preprint";
  if (!venue || venueIsLabel) return "other";
  return issue ? "journal" : "conference";
}

/**
 * The name to cite for where it appeared: the source's own words, or else the venue.
 * @param {Cited} paper
 * @returns {string | null}
 */
export function outletOf(paper) {
  const otherFields = Object.keys(OUTLETS).filter((field) => field !== "book_series");
  for (const field of [workTypes[kindOf(paper)].outlet, ...otherFields]) {
    if (paper[camelCase(field)]) return paper[camelCase(field)];
  }
  return paper.venueIsLabel ? null : paper.venue;
}

/**
 * The authors to cite. Pages list an edited book under its editors, but a citation must not call them authors.
 * @param {Cited} paper
 */
export function citedAuthors({ kind, authors, editors }) {
  return kind === "book" && JSON.stringify(authors) === JSON.stringify(editors) ? [] : authors;
}

/**
 * Lists and services date a conference paper by any of its versions on arXiv. BibTeX gives the conference's.
 * @param {Cited} paper With a date.
 */
function isDatedAsPreprint(paper) {
  const kind = kindOf(paper);
  if (!paper.arxiv || !["conference", "journal", "chapter"].includes(kind)) return false;
  if (kind === "conference" && paper.entryType !== "inproceedings") return true;
  return paper.date.slice(2, 7).replace("-", "") === paper.arxiv.split("/").pop().slice(0, 4);
}

/**
 * The year, then month and day if known. A date in another year, or a preprint's, is not the one to cite.
 * @param {Cited} paper
 * @returns {string[]}
 */
export function citedDate(paper) {
  const { date, year } = paper;
  if (date?.slice(0, 4) === `${year}` && !isDatedAsPreprint(paper)) return date.split("-");
  return year ? [`${year}`] : [];
}

/**
 * Whether an address works outside the site, where a citation is read.
 * @param {string} url
 */
export function isOnWeb(url) {
  return url.includes("://");
}

/**
 * A citation's note: a retraction, our warnings in English, a state such as "In press", and the source's own note.
 * @param {Cited} paper
 */
export function remarks(paper, withState = true) {
  const { editorialNotice, titleDerived, authors, publicationState, citationNote } = paper;
  const state = withState && publicationState?.replace(/^./u, (/** @type {string} */ first) => first.toUpperCase());
  const found = [editorialNotice, titleDerived && derivedTitle, !authors.length && noAuthors, state, citationNote];
  return found.filter(Boolean).join(". ");
}

/** @param {string} character An ASCII one. */
export function percentEncoded(character) {
  return `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
}

/** @type {Record<string, (value: any) => string>} */
const WRITERS = {
  names: (/** @type {Name[]} */ names) => names.map((name) => name.text).join("; "),
  choices: (items) => joinItems(items, "; "),
  number: (number) => number.toLocaleString("en", { useGrouping: false, maximumSignificantDigits: 21 }),
  flag: (isSet) => (isSet ? "true" : ""),
  links: (/** @type {Link[]} */ links) => links.map((link) => link.url).join(" "),
};

/** @param {Field} field @param {Cited} paper */
export function asText(field, paper) {
  const value = field.of(paper);
  return value === null ? "" : (WRITERS[field.type] ?? String)(value);
}

/**
 * Join a list into one text. If an item has a comma, semicolons show that the comma separates nothing.
 * @param {string[]} items
 * @param {string} separator
 */
export function joinItems(items, separator) {
  if (!items.some((item) => item.includes(","))) return items.join(separator);
  return items.join("; ") + (items.length === 1 ? ";" : "");
}

/**
 * Sort links into fields. Other tools expect one address in `url`; the rest may hold several, between spaces.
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
