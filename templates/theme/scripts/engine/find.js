/** A whole search: the query's matches, narrowed by filters and put in order. */

import { CITATION_COUNT, NO_VALUE } from "../data/fields.js";
import { countValues, filtersFor, maskFor, maskOf, passing, withKnownValues } from "./filtering.js";
import { interpret } from "./interpret.js";

/** @import { Facet } from "../data/fields.js" */
/** @import { Index } from "../data/index.js" */

/**
 * @typedef {object} Request
 * @property {URLSearchParams} parameters As in the search page's address.
 * @property {string[]} [only] Ids that the results must be among.
 * @property {string[]} [except]
 * @property {Uint8Array} [within] A 1 for each paper that may be a result.
 * @property {boolean} [isTyping]
 */

/** @typedef {Awaited<ReturnType<typeof find>>} Found */

const HIGHEST_RANK = 2 ** 31;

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
  const { scores, close, total, highlights } = matches.evaluation;
  const sort = sortFor(index, parameters.get("sort") ?? "", highlights.size > 0);
  const all = await sorted(index, passing(scores, filters), scores, sort);
  // Close matches come last in every order.
  const full = close.size ? all.filter((paper) => !close.has(paper)) : all;
  const order = close.size ? [...full, ...all.filter((paper) => close.has(paper))] : all;
  // They count as results only when no paper of the collection has every word.
  const isPartial = total > 0 && close.size === total;
  const counted = isPartial ? order : full;
  const isNarrowed = parameters.has("q") || filters.length > 0;

  /**
   * Count the results that have each value of a facet. Where its values are alternatives, its own filter is ignored.
   * @param {Facet} facet
   */
  async function count(facet) {
    const others = filters.filter((filter) => filter.facet !== facet || facet.kind === "exact");
    const isCounted = (/** @type {number} */ paper) => isPartial || !close.has(paper);
    const papers = others.length < filters.length ? passing(scores, others).filter(isCounted) : counted;
    const counts = await countValues(index, facet, papers);
    if (!parameters.getAll(facet.name).includes(NO_VALUE)) return counts;
    const lacking = await maskFor(index, facet, [NO_VALUE]);
    return counts.set(NO_VALUE, papers.filter((paper) => lacking[paper]).length);
  }

  return { ...matches, index, parameters, order, fullMatches: full.length, counted, isPartial, isNarrowed, count };
}

/**
 * The order to use: the one that was asked for if it exists, and otherwise best match or newest first.
 * @param {Index} index
 * @param {string} asked
 * @param {boolean} hasWords Whether the query has words by which papers score.
 */
function sortFor(index, asked, hasWords) {
  const exists = ["title", "oldest"].includes(asked) || index.fields.some(({ name, sort }) => sort && name === asked);
  if (exists) return asked;
  if (asked === "citations" && index.manifest.sorts.includes(CITATION_COUNT)) return CITATION_COUNT;
  return hasWords ? "relevance" : "year";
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
 * @returns {Promise<Uint32Array>}
 */
async function ranksFor(index, sort) {
  if (sort === "oldest") return (await ranksFor(index, "date")).map((rank) => rank && HIGHEST_RANK - rank);
  const ranks = new Uint32Array(index.size);
  const isByDate = sort === "year" || sort === "date";
  const name = isByDate ? "date" : sort;
  if (index.manifest.sorts.includes(name)) {
    ranks.set((await index.tables.ranks.get(name))?.columns[0] ?? []);
  } else if (isByDate) {
    // No paper has more than a year, and the manifest has those.
    for (const { values, start, end } of index.groups) ranks.fill(Number(values.year), start, end);
  }
  return ranks;
}

/**
 * Put papers in order. Those that tie go by score, and then by number.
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
