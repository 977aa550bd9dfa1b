/** A whole search: the query's matches, narrowed by filters and put in order. */

import { NO_VALUE } from "../data/facets.js";
import { countValues, filtersFor, maskFor, passing } from "./filtering.js";
import { interpret } from "./interpret.js";
import { withKnownValues } from "./known-values.js";
import { sorted } from "./sorting.js";

/** @import { Facet } from "../data/facets.js" */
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
   * Values of one facet are alternatives, so its counts ignore its own filter.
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
