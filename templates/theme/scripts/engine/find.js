/** A whole search: the query's matches, narrowed by filters and put in order. */

import { NO_VALUE } from "../data/fields.js";
import { countValues, filtersFor, maskFor, maskOf, passing, withKnownValues } from "./filtering.js";
import { interpret } from "./interpret.js";

/** @import { Facet } from "../data/fields.js" */
/** @import { Index } from "../data/index.js" */

/**
 * @typedef {object} Request
 * @property {URLSearchParams} parameters As in the search page's address.
 * @property {Set<string>} [only] Ids that the results must be among.
 * @property {Set<string>} [except]
 * @property {boolean} [isTyping]
 */

/** @typedef {Awaited<ReturnType<typeof find>>} Found */

/**
 * @param {Index} index
 * @param {Request} request
 */
export async function find(index, request) {
  const { isTyping = false } = request;
  const needsEveryWord = request.parameters.get("match") === "all";
  const naming = withKnownValues(index, request.parameters);
  const [matches, parameters, filters] = await Promise.all([
    interpret(index, request.parameters.get("q") ?? "", { isTyping, needsEveryWord }),
    naming,
    naming.then((parameters) => filtersFor(index, { ...request, parameters })),
  ]);
  const { scores, close } = matches.evaluation;
  const all = await sorted(index, passing(scores, filters), scores, parameters.get("sort") ?? "");
  // Close matches come last in every order.
  const full = close.size ? all.filter((paper) => !close.has(paper)) : all;
  const order = close.size ? [...full, ...all.filter((paper) => close.has(paper))] : all;

  /**
   * Count the results that have each value of a facet. Its values are alternatives, so its own filter is ignored.
   * @param {Facet} facet
   */
  async function count(facet) {
    const others = filters.filter((filter) => filter.facet !== facet);
    const papers = others.length < filters.length ? passing(scores, others) : order;
    const counts = await countValues(index, facet, papers);
    if (!parameters.getAll(facet.name).includes(NO_VALUE)) return counts;
    const lacking = await maskFor(index, facet, [NO_VALUE]);
    return counts.set(NO_VALUE, papers.filter((paper) => lacking[paper]).length);
  }

  return { ...matches, index, parameters, order, fullMatches: full.length, count };
}

/**
 * @param {Index} index
 * @param {number[]} papers
 */
async function byTitle(index, papers) {
  const wanted = maskOf(index, [papers]);
  const next = index.groups.map((group) => group.start);
  const groups = (await index.tables.titles.get("order"))?.columns[0] ?? [];
  return Array.from(groups, (group) => next[group]++).filter((paper) => wanted[paper]);
}

/**
 * A number for each paper. The highest comes first, and a paper with no value has 0.
 * @param {Index} index
 * @param {string} sort
 */
async function ranksFor(index, sort) {
  const ranks = new Uint32Array(index.size);
  if (sort === "year" || sort === "oldest") {
    for (const { values: { year }, start, end } of index.groups) {
      if (year) ranks.fill(sort === "year" ? Number(year) : 10_000 - Number(year), start, end);
    }
  } else if (index.fields.some((field) => field.sort && field.name === sort)) {
    ranks.set((await index.tables.ranks.get(sort))?.columns[0] ?? []);
  }
  return ranks;
}

/**
 * Put papers in order. Those that tie, as all do under an unknown sort, go by score and then newest first.
 * @param {Index} index
 * @param {number[]} papers
 * @param {Float32Array} scores
 * @param {string} sort
 */
async function sorted(index, papers, scores, sort) {
  if (sort === "title") return byTitle(index, papers);
  const ranks = await ranksFor(index, sort);
  return papers.sort((a, b) => ranks[b] - ranks[a] || scores[b] - scores[a] || a - b);
}
