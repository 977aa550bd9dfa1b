/** Putting results in order. */

import { maskOf } from "./filtering.js";

/** @import { Index } from "../data/index.js" */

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
 * Papers that tie, as all do under an unknown sort, are in order of score and then newest first.
 * @param {Index} index
 * @param {number[]} papers
 * @param {Float32Array} scores
 * @param {string} sort
 */
export async function sorted(index, papers, scores, sort) {
  if (sort === "title") return byTitle(index, papers);
  const ranks = await ranksFor(index, sort);
  return papers.sort((a, b) => ranks[b] - ranks[a] || scores[b] - scores[a] || a - b);
}
