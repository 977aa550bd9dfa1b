/** `paperIndex.search`, which owners' own scripts call. What it takes and gives is promised in docs/search.md. */

import { withIndex } from "../data/index.js";
import { papersAt } from "../data/papers.js";
import { linkUrl, paperUrl } from "../ui/addresses.js";
import { find } from "./find.js";

/** @import { Link, Name } from "../data/fields.js" */
/** @import { Paper } from "../data/papers.js" */

/**
 * A paper as plain data that works on any page: names are strings, and addresses are whole.
 * @param {Paper} paper
 */
function publicPaper({ table, shownKeywords, ...paper }) {
  /** @type {Record<string, any>} */
  const result = { ...paper, keywords: shownKeywords };
  for (const field of table) {
    const holder = field.own ? result.fields : result;
    const value = field.of(paper);
    if (field.type === "rich") delete holder[`${field.key}Tex`];
    if (field.type === "names") holder[field.key] = value.map((/** @type {Name} */ name) => name.text);
    if (field.type === "link" && value) holder[field.key] = linkUrl(value);
    if (field.type === "links") {
      holder[field.key] = value.map((/** @type {Link} */ link) => ({ ...link, url: linkUrl(link.url) }));
    }
  }
  return { ...result, url: paperUrl(paper.id) };
}

/**
 * Any other option is a parameter of the search page, with one value or a list.
 * @param {string} query
 * @param {{limit?: number, offset?: number} & Record<string, unknown>} [options]
 */
export function search(query, { limit = 10, offset = 0, ...filters } = {}) {
  const parameters = new URLSearchParams({ q: query ?? "" });
  for (const [name, values] of Object.entries(filters)) {
    for (const value of [values].flat()) if (value) parameters.append(name, value === true ? "1" : String(value));
  }
  return withIndex(async (index) => {
    const found = await find(index, { parameters });
    const { order, fullMatches, evaluation, corrected = null, suggested = null } = found;
    const shown = order.slice(offset, offset + limit);
    const results = (await papersAt(index, shown)).map((paper, at) => ({
      ...publicPaper(paper),
      score: evaluation.scores[shown[at]],
      partial: evaluation.close.has(shown[at]),
    }));
    const partial = order.length > 0 && found.isPartial;
    return { total: order.length, fullMatches, results, corrected, suggested, partial };
  });
}
