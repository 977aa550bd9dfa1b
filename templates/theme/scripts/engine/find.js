/** A whole search: the query's matches, narrowed by filters and put in order. */

import { countValues, filtersFor, passing } from "./filtering.js";
import { interpret } from "./interpret.js";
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
  const { parameters, isTyping = false } = request;
  const [matches, filters] = await Promise.all([
    interpret(index, parameters.get("q") ?? "", isTyping),
    filtersFor(index, request),
  ]);
  const { scores } = matches.evaluation;
  const order = await sorted(index, passing(scores, filters), scores, parameters.get("sort") ?? "");

  /**
   * Values of one facet are alternatives, so its counts ignore its own filter.
   * @param {Facet} facet
   */
  function count(facet) {
    const others = filters.filter((filter) => filter.facet !== facet);
    return countValues(index, facet, others.length < filters.length ? passing(scores, others) : order);
  }

  return { ...matches, index, order, count };
}
