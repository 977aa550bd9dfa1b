/** Narrowing a query's matches by filters, and counting what each value of a filter would leave. */

import { NO_VALUE, keyPrefix } from "../data/fields.js";
import { numbersOf } from "../data/papers.js";
import { papersOf } from "../data/table.js";
import { fold, nameKey, tokenize } from "./tokens.js";

/** @import { Facet } from "../data/fields.js" */
/** @import { Index } from "../data/index.js" */
/** @import { Entry } from "../data/table.js" */
/** @import { Request } from "./find.js" */

/**
 * The papers that pass one filter, as a 1 at each one's number.
 * @typedef {{facet?: Facet, mask: Uint8Array}} Filter
 */

/** @type {Record<string, (tables: Index["tables"], value: string) => Promise<(Entry | undefined)[]>>} */
const EXACT_ENTRIES = {
  author: ({ authors }, name) => authors.startingWith(`${nameKey(name)}\t`),
  keyword: ({ keywords }, word) => keywords.startingWith(`${fold(word)}\t`),
};

/**
 * A keyword as the site spells it. Its key is the folded keyword, a tab, and the spelling if that differs.
 * @param {Entry} entry
 */
function keywordIn({ key }) {
  const [folded, spelling] = key.split("\t");
  return spelling || folded;
}

/**
 * @param {Index} index
 * @param {Iterable<number>[]} lists
 */
export function maskOf(index, lists) {
  const mask = new Uint8Array(index.size);
  for (const list of lists) for (const paper of list) mask[paper] = 1;
  return mask;
}

/**
 * The papers that have any of some values.
 * @param {Index} index
 * @param {Facet} facet
 * @param {string[]} values
 */
export async function maskFor(index, facet, values) {
  if (facet.kind === "grouped") {
    const mask = maskOf(index, []);
    for (const group of index.groups) {
      if (values.includes(group.values[facet.name] || NO_VALUE)) mask.fill(1, group.start, group.end);
    }
    return mask;
  }
  const entriesOf = async (/** @type {string} */ value) =>
    facet.kind === "exact"
      ? EXACT_ENTRIES[facet.name](index.tables, value)
      : [await index.tables.facets.get(keyPrefix(facet) + value)];
  const mask = maskOf(index, (await Promise.all(values.map(entriesOf))).flat().map(papersOf));
  if (facet.kind === "exact" || !values.includes(NO_VALUE)) return mask;
  const valued = maskOf(index, (await index.tables.facets.startingWith(keyPrefix(facet))).map(papersOf));
  return mask.map((bit, paper) => bit | (1 - valued[paper]));
}

/**
 * The filters of a request. A paper needs any one of a facet's ticked values, but all of the authors and keywords.
 * @param {Index} index
 * @param {Request} request
 * @returns {Promise<Filter[]>}
 */
export function filtersFor(index, { parameters, only, except, within }) {
  const ofFacets = index.facets.flatMap((facet) => {
    const chosen = parameters.getAll(facet.name);
    if (!chosen.length) return [];
    const demands = facet.kind === "exact" ? chosen.map((value) => [value]) : [chosen];
    return demands.map(async (values) => ({ facet, mask: await maskFor(index, facet, values) }));
  });
  const maskOfIds = async (/** @type {string[]} */ ids) => maskOf(index, [(await numbersOf(index, ids)).values()]);
  return Promise.all([
    ...ofFacets,
    ...(within ? [{ mask: within }] : []),
    ...(only ? [maskOfIds(only).then((mask) => ({ mask }))] : []),
    ...(except ? [maskOfIds(except).then((mask) => ({ mask: mask.map((bit) => 1 - bit) }))] : []),
  ]);
}

/**
 * The numbers of the papers that match and pass, in order.
 * @param {Float32Array} scores
 * @param {Filter[]} filters
 */
export function passing(scores, filters) {
  const papers = [];
  for (let paper = 0; paper < scores.length; paper++) {
    if (scores[paper] && filters.every(({ mask }) => mask[paper])) papers.push(paper);
  }
  return papers;
}

/**
 * How many of some papers have each value. Unless it is grouped, a facet loads all of its values' papers for this.
 * @param {Index} index
 * @param {Facet} facet
 * @param {number[]} papers
 * @returns {Promise<Map<string, number>>}
 */
export async function countValues(index, facet, papers) {
  if (facet.totals && papers.length === index.size) return new Map(facet.totals);
  const mask = maskOf(index, [papers]);
  const counts = new Map();
  if (facet.kind === "grouped") {
    for (const { values, start, end } of index.groups) {
      let count = counts.get(values[facet.name]) ?? 0;
      for (let paper = start; paper < end; paper++) count += mask[paper];
      if (values[facet.name]) counts.set(values[facet.name], count);
    }
    return counts;
  }
  const isKeyword = facet.name === "keyword";
  const prefix = isKeyword ? "" : keyPrefix(facet);
  for (const entry of await index.tables[isKeyword ? "keywords" : "facets"].startingWith(prefix)) {
    const count = papersOf(entry).reduce((sum, paper) => sum + mask[paper], 0);
    if (count) counts.set(isKeyword ? keywordIn(entry) : entry.key.slice(prefix.length), count);
  }
  return counts;
}

/** @param {string} value A flag's, as typed in an address. */
export function meansNo(value) {
  return /^(0|false|no|off)$/i.test(value);
}

/**
 * @param {Index} index
 * @param {Facet} facet
 * @param {string} wanted If the table of facets has this, the others are not loaded.
 */
async function valuesOf({ groups, tables }, facet, wanted) {
  if (facet.kind === "grouped") return [...new Set(groups.map(({ values }) => values[facet.name]))];
  if (facet.totals) return facet.totals.map(([value]) => value);
  const prefix = keyPrefix(facet);
  if (await tables.facets.get(prefix + wanted)) return [wanted];
  return (await tables.facets.startingWith(prefix)).map(({ key }) => key.slice(prefix.length));
}

/**
 * @param {Index} index
 * @param {Facet | undefined} facet
 * @param {string} typed
 */
async function valuesMeantBy(index, facet, typed) {
  if (facet?.name === "keyword") {
    const [entry] = await EXACT_ENTRIES.keyword(index.tables, typed);
    return [entry ? keywordIn(entry) : typed];
  }
  if (!facet || facet.kind === "exact") return [typed];
  if (facet.isFlag) return meansNo(typed) ? [] : ["1"];
  if (typed === NO_VALUE) return [typed];
  const values = await valuesOf(index, facet, typed);
  if (values.includes(typed)) return [typed];
  const letters = tokenize(typed).join("");
  const alike = values.filter((value) => letters && tokenize(value).join("") === letters);
  return alike.length ? alike : [typed];
}

/**
 * The same parameters, with each filter's values as the site writes them.
 * @param {Index} index
 * @param {URLSearchParams} parameters
 */
export async function withKnownValues(index, parameters) {
  const known = [...parameters].map(async ([name, typed]) => {
    const facet = index.facets.find((each) => each.name === name);
    return (await valuesMeantBy(index, facet, typed)).map((value) => [name, value]);
  });
  return new URLSearchParams((await Promise.all(known)).flat());
}
