/** Papers from the index, by number or by id. */

import { withIndex } from "./index.js";
import { papersOf } from "./table.js";

/** @import { Field, Link, Name } from "./fields.js" */
/** @import { Index } from "./index.js" */

/**
 * A paper has every field of the manifest's table, under its name in camel case. These are the ones that the
 * scripts name. An unknown value is null, or else empty or false.
 * @typedef {object} NamedFields
 * @property {Field[]} table
 * @property {Record<string, any>} fields The owner's, by name.
 * @property {string} id
 * @property {string} title Plain text, with maths as $...$.
 * @property {string} titleHtml
 * @property {boolean} titleDerived
 * @property {string} abstract
 * @property {string} abstractHtml
 * @property {Name[]} authors
 * @property {string | null} venue
 * @property {number | null} year
 * @property {string[]} topics
 * @property {string[]} keywords As the sources spell them.
 * @property {string[]} shownKeywords In the spelling that the whole collection shares.
 * @property {Link[]} links
 * @property {string[]} related Ids, nearest first.
 * @property {string[]} formerIds
 */

/** @typedef {NamedFields & Record<string, any>} Paper */

// Browsers refuse a few thousand requests at once.
const PAPERS_AT_ONCE = 300;

/**
 * @param {Index} index
 * @param {number} number
 */
async function paperAt(index, number) {
  const stored = await index.document(number);
  const paper = /** @type {Paper} */ ({ table: index.fields, fields: {} });
  index.fields.forEach((field, at) => field.load(paper, stored[at]));
  return paper;
}

/**
 * @param {Index} index
 * @param {number[]} numbers
 */
export async function papersAt(index, numbers) {
  const papers = [];
  for (let start = 0; start < numbers.length; start += PAPERS_AT_ONCE) {
    const batch = numbers.slice(start, start + PAPERS_AT_ONCE);
    papers.push(...(await Promise.all(batch.map((number) => paperAt(index, number)))));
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
  const asked = [...ids];
  const entries = await Promise.all(asked.map((id) => index.tables.ids.get(id)));
  await index.confirmAbsent(asked.filter((_, at) => !entries[at]));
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
