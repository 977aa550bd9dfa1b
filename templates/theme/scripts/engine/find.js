/** A whole search: the query's matches, narrowed by filters, counted by facet and put in order. */

import { withIndex } from "../data/index.js";
import { numbersOf, papersAt } from "../data/papers.js";
import { papersOf } from "../data/table.js";
import { paperUrl } from "../ui/addresses.js";
import { interpret } from "./interpret.js";
import { fold, nameKey } from "./tokens.js";

/** @import { Index } from "../data/index.js" */

/** @type {("venue" | "year" | "status" | "code")[]} */
const GROUP_FACETS = ["venue", "year", "status", "code"];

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
 * @param {Iterable<number>[]} lists
 */
function maskOf(index, lists) {
  const mask = new Uint8Array(index.size);
  for (const list of lists) for (const paper of list) mask[paper] = 1;
  return mask;
}

/**
 * A mask for each filter that has no counts beside it.
 * @param {Index} index
 * @param {Request} request
 */
function exactMasks(index, { parameters, only, except }) {
  const { authors, keywords } = index.tables;
  const listed = async (/** @type {Set<string>} */ ids) => maskOf(index, [(await numbersOf(index, ids)).values()]);
  return Promise.all([
    ...parameters.getAll("author").map(async (name) => {
      return maskOf(index, (await authors.startingWith(`${nameKey(name)}\t`)).map(papersOf));
    }),
    ...parameters.getAll("keyword").map(async (word) => maskOf(index, [papersOf(await keywords.get(fold(word)))])),
    ...(only ? [listed(only)] : []),
    ...(except ? [listed(except).then((mask) => mask.map((bit) => 1 - bit))] : []),
  ]);
}

/**
 * @param {Index} index
 * @param {number[]} papers In order of number, which is newest first.
 * @param {Float32Array} scores
 * @param {string} sort
 */
async function sorted(index, papers, scores, sort) {
  if (sort === "title") {
    const wanted = maskOf(index, [papers]);
    const next = index.groups.map((group) => group.start);
    const groups = (await index.tables.titles.get("order"))?.columns[0] ?? [];
    return Array.from(groups, (group) => next[group]++).filter((paper) => wanted[paper]);
  }
  const years = new Int16Array(index.size);
  for (const { year, start, end } of index.groups) {
    years.fill(sort === "year" ? -year : sort === "oldest" ? Number(year || 9999) : 0, start, end);
  }
  return papers.sort((a, b) => years[a] - years[b] || scores[b] - scores[a] || a - b);
}

/**
 * Values of one facet are alternatives, and facets combine. So a facet's counts ignore its own filter.
 * @param {Index} index
 * @param {Request} request
 */
export async function find(index, request) {
  const { parameters, isTyping = false } = request;
  const topics = parameters.getAll("topic");
  const [matches, masks, topicEntries] = await Promise.all([
    interpret(index, parameters.get("q") ?? "", isTyping),
    exactMasks(index, request),
    Promise.all(topics.map((topic) => index.tables.topics.get(topic))),
  ]);
  const { scores } = matches.evaluation;
  const inTopics = topics.length ? maskOf(index, topicEntries.map(papersOf)) : undefined;
  const chosen = GROUP_FACETS.map((facet) => parameters.getAll(facet));

  /** @type {Record<string, Map<string, number>>} */
  const counts = Object.fromEntries(GROUP_FACETS.map((facet) => [facet, new Map()]));
  const anyTopic = new Uint8Array(index.size);
  const papers = [];
  for (const group of index.groups) {
    const failed = GROUP_FACETS.filter((facet, at) => chosen[at].length && !chosen[at].includes(group[facet]));
    let count = 0;
    for (let paper = group.start; paper < group.end; paper++) {
      if (!scores[paper] || masks.some((mask) => !mask[paper])) continue;
      if (!failed.length) anyTopic[paper] = 1;
      if (inTopics && !inTopics[paper]) continue;
      if (!failed.length) papers.push(paper);
      count++;
    }
    for (const facet of GROUP_FACETS) {
      if (!count || !group[facet] || failed.some((other) => other !== facet)) continue;
      counts[facet].set(group[facet], (counts[facet].get(group[facet]) ?? 0) + count);
    }
  }

  /** Counting topics needs every topic's papers, so it is done only when they are shown. */
  async function countTopics() {
    if (anyTopic.every(Boolean)) return new Map(Object.entries(index.manifest.topics));
    const entries = await index.tables.topics.startingWith("");
    return new Map(entries.map((entry) => [entry.key, papersOf(entry).reduce((sum, at) => sum + anyTopic[at], 0)]));
  }

  const order = await sorted(index, papers, scores, parameters.get("sort") ?? "");
  return { ...matches, order, counts, countTopics };
}

/**
 * The public `paperIndex.search`. Any other option is a parameter of the search page, with one value or a list.
 * @param {string} query
 * @param {{limit?: number, offset?: number} & Record<string, unknown>} [options]
 */
export function search(query, { limit = 10, offset = 0, ...filters } = {}) {
  const parameters = new URLSearchParams({ q: query ?? "" });
  for (const [name, values] of Object.entries(filters)) {
    for (const value of [values].flat()) if (value) parameters.append(name, value === true ? "1" : String(value));
  }
  return withIndex(async (index) => {
    const { order, evaluation, corrected = null, suggested = null } = await find(index, { parameters });
    const shown = order.slice(offset, offset + limit);
    const results = (await papersAt(index, shown)).map((paper, at) => ({
      ...paper,
      url: paperUrl(paper.id),
      score: evaluation.scores[shown[at]],
    }));
    return { total: order.length, results, corrected, suggested, partial: evaluation.partial && order.length > 0 };
  });
}
