/** The topics that a query names or describes, by the vocabulary's words and by the words of each topic's papers. */

import { keyPrefix } from "../data/fields.js";
import { papersOf } from "../data/table.js";
import { namesMatching } from "./label-terms.js";
import { stem } from "./stem.js";

/** @import { Facet } from "../data/fields.js" */
/** @import { Index } from "../data/index.js" */
/** @import { Evaluation, Part } from "./evaluate.js" */

const MOST_TOPICS = 2;
const STRONGEST_CUE = 4;
const SURE_LIFT = 12; // A word that is so many times commoner in a topic than elsewhere is a sure sign of it.
const PRIOR_PAPERS = 2;
const LEAST_FIT = 0.28;
const LEAST_SHARE_OF_BEST = 0.85;

/**
 * How much one part of a query matters, and how strongly it points to each topic, from 0 to 1.
 * @param {Index} index
 * @param {Part} part
 * @param {{name: string, papers: Uint32Array}[]} topics
 */
async function topicEvidence(index, { words, scores }, topics) {
  const cues = await Promise.all(words.map((word) => index.tables.cues.startingWith(`${stem(word)}\t`)));
  const count = scores.reduce((sum, score) => sum + (score ? 1 : 0), 0);
  const signs = topics.map(({ name, papers }) => {
    const strengths = cues.map((entries) => entries.find(({ key }) => key.endsWith(`\t${name}`))?.count ?? 0);
    // The vocabulary counts as a few papers. So it decides for a rare word, and the collection for a common one.
    const priorLift = SURE_LIFT ** (Math.min(...strengths) / STRONGEST_CUE);
    const shared = papers.reduce((sum, paper) => sum + (scores[paper] ? 1 : 0), 0);
    const lift = (shared + PRIOR_PAPERS * priorLift) / ((count * papers.length) / index.size + PRIOR_PAPERS);
    return Math.min(1, Math.max(0, Math.log(lift) / Math.log(SURE_LIFT)));
  });
  // A word that points to no topic, such as "making", gets little weight.
  return { signs, weight: Math.max(0.25, ...signs) };
}

/**
 * @param {Index} index
 * @param {Facet} facet
 * @param {Part[]} parts
 */
async function describedBy(index, facet, parts) {
  const prefix = keyPrefix(facet);
  const entries = await index.tables.facets.startingWith(prefix);
  const topics = entries.map((entry) => ({ name: entry.key.slice(prefix.length), papers: papersOf(entry) }));
  const words = await Promise.all(parts.map((part) => topicEvidence(index, part, topics)));
  const whole = words.reduce((sum, { weight }) => sum + weight, 0);
  const fits = topics.map(({ name }, at) => {
    // The square root favours a topic that fits all of the words over one that is sure of a single word.
    const root = words.reduce((sum, { signs, weight }) => sum + weight * Math.sqrt(signs[at]), 0) / whole;
    return { name, fit: root ** 2 };
  });
  fits.sort((a, b) => b.fit - a.fit);
  const least = Math.max(LEAST_FIT, LEAST_SHARE_OF_BEST * fits[0].fit);
  return fits.filter(({ fit }) => fit >= least).map(({ name }) => name);
}

/**
 * The likeliest topics, each with its number of papers.
 * @param {Evaluation} evaluation
 * @returns {Promise<[string, number][]>}
 */
export async function topicsFor({ index, plain, total, close }) {
  const facet = index.facets.find(({ name }) => name === "topic");
  const words = plain.flatMap((part) => part.words);
  if (!facet?.totals || !words.length) return [];
  const totals = new Map(facet.totals);
  const size = (/** @type {string} */ name) => totals.get(name) ?? 0;
  const named = namesMatching(index, [...totals.keys()], words).sort((a, b) => size(b) - size(a));
  // Weighing the topics loads all of them, so it is skipped for a short query that finds enough.
  const isDescription = plain.length > 2 || (plain.length > 1 && total - close.size < 10);
  const names = named.length || !isDescription ? named : await describedBy(index, facet, plain);
  return names.slice(0, MOST_TOPICS).map((name) => [name, size(name)]);
}
