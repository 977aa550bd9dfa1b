/** Papers from the index, by number or by id. */

import { withIndex } from "./index.js";
import { papersOf } from "./table.js";

/** @import { Index } from "./index.js" */

/**
 * @typedef {object} Paper
 * @property {string} id
 * @property {string} title Plain text, with maths as $...$.
 * @property {string} titleHtml
 * @property {boolean} titleDerived
 * @property {string} abstract Plain text, or "".
 * @property {string} abstractHtml
 * @property {string[]} authors
 * @property {string | null} venue
 * @property {number | null} year
 * @property {string | null} status
 * @property {string | null} kind
 * @property {string[]} topics
 * @property {string[]} keywords
 * @property {{url: string, kind: string}[]} links
 * @property {string[]} related Ids, nearest first.
 * @property {string[]} formerIds
 * @property {string | null} doi
 * @property {string | null} arxiv
 * @property {string | null} volume
 * @property {string | null} issue
 * @property {string | null} pages
 * @property {string | null} publisher
 */

// Browsers refuse a few thousand requests at once.
const PAPERS_AT_ONCE = 300;

/**
 * Text is stored once when its HTML has no markup.
 * @param {string | [string, string]} stored
 */
function renderings(stored) {
  if (typeof stored !== "string") return stored;
  return [stored, stored.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")];
}

/**
 * Empty fields at the end are not stored.
 * @param {any[]} fields
 * @returns {Paper}
 */
function paperFrom(fields) {
  const [
    id, storedTitle, storedAbstract, authors = [], venue = null, year = null, status = null, topics = [], links = [],
    related = [], keywords = [], kind = null, derived, formerIds = [], doi = null, arxiv = null, volume = null,
    issue = null, pages = null, publisher = null,
  ] = fields;
  const [title, titleHtml] = renderings(storedTitle);
  const [abstract, abstractHtml] = renderings(storedAbstract);
  return {
    id, title, titleHtml, titleDerived: Boolean(derived), abstract, abstractHtml, authors, venue, year, status, kind,
    topics, keywords, related, formerIds, doi, arxiv, volume, issue, pages, publisher,
    links: links.map((/** @type {string[]} */ [url, kind]) => ({ url, kind })),
  };
}

/**
 * @param {Index} index
 * @param {number[]} numbers
 */
export async function papersAt(index, numbers) {
  const papers = [];
  for (let start = 0; start < numbers.length; start += PAPERS_AT_ONCE) {
    const batch = numbers.slice(start, start + PAPERS_AT_ONCE);
    papers.push(...(await Promise.all(batch.map((number) => index.document(number)))).map(paperFrom));
  }
  return papers;
}

/**
 * The number of each id, current or former, that the site still has.
 * @param {Index} index
 * @param {Iterable<string>} ids
 * @returns {Promise<Map<string, number>>}
 */
export async function numbersOf(index, ids) {
  const entries = await Promise.all([...ids].map((id) => index.tables.ids.get(id)));
  return new Map(entries.flatMap((entry) => (entry ? [[entry.key, papersOf(entry)[0]]] : [])));
}

/**
 * Papers by the ids asked for. A former id gives the paper it now leads to, and an id that has left the site is absent.
 * @param {Iterable<string>} ids
 * @returns {Promise<Map<string, Paper>>}
 */
export async function getPapers(ids) {
  const asked = [...ids];
  if (!asked.length) return new Map();
  return withIndex(async (index) => {
    const numbers = await numbersOf(index, asked);
    const papers = await papersAt(index, [...numbers.values()]);
    return new Map([...numbers.keys()].map((id, at) => [id, papers[at]]));
  });
}
