/** Filters as people type them into an address: `venue=icml` for ICML, and `code=true` for 1. */

import { NO_VALUE, keyPrefix } from "../data/facets.js";
import { tokenize } from "./tokens.js";

/** @import { Facet } from "../data/facets.js" */
/** @import { Index } from "../data/index.js" */

const NO = /^(0|false|no|off)$/i;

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
async function meantBy(index, facet, typed) {
  if (!facet || facet.kind === "exact") return [typed];
  if (facet.isFlag) return NO.test(typed) ? [] : ["1"];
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
    return (await meantBy(index, facet, typed)).map((value) => [name, value]);
  });
  return new URLSearchParams((await Promise.all(known)).flat());
}
