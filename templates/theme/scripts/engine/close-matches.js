/** How near papers come to having all of a query's words, and which of them are shown as close matches. */

import { papersAt } from "../data/papers.js";
import { stem } from "./stem.js";
import { tokenize } from "./tokens.js";

/** @import { Evaluation, Part } from "./evaluate.js" */

export const TITLE_BONUS = 1.5;
const PAIR_BONUS = 0.5;
const FEWEST_WORDS_FOR_PAIRS = 5;
const MOST_CHECKED_FOR_PAIRS = 10;
const MOST_CLOSE = 50;
const LEAST_SHARE_OF_BEST = 1 / 5;
const LEAST_SHARE_OF_TITLE = 1 / 2; // A title with all of three or more words is most likely the one that was sought.

/**
 * For each paper, how many of some parts it has, and the sum of their scores.
 * @param {Part[]} parts
 * @param {number} size
 */
function tally(parts, size) {
  const counts = new Uint8Array(size);
  const sums = new Float32Array(size);
  for (const { scores } of parts) {
    for (let paper = 0; paper < size; paper++) {
      if (!scores[paper]) continue;
      counts[paper]++;
      sums[paper] += scores[paper];
    }
  }
  return { counts, sums };
}

/** @typedef {ReturnType<typeof fitOf>} Fit */

/**
 * The most parts that any one paper has, the papers that have so many, and the most words in one of their titles.
 * @param {Evaluation} evaluation
 */
export function fitOf({ plain, strict, index, cover }) {
  const { counts } = tally([...plain, ...strict], index.size);
  const fit = { parts: 1, papers: /** @type {number[]} */ ([]), inTitle: 0 };
  for (let paper = 0; paper < counts.length; paper++) {
    if (counts[paper] > fit.parts) Object.assign(fit, { parts: counts[paper], papers: [], inTitle: 0 });
    if (counts[paper] < fit.parts) continue;
    fit.papers.push(paper);
    fit.inTitle = Math.max(fit.inTitle, cover.found[paper]);
  }
  return fit.papers.length ? fit : { ...fit, parts: 0 };
}

/**
 * The pairs of neighbouring stems in a text, leaving out words such as "the".
 * @param {Evaluation} evaluation
 * @param {string} text
 */
function pairsIn({ index }, text) {
  const stems = tokenize(text).filter((word) => !index.stopWords.has(word)).map(stem);
  return new Set(stems.slice(1).map((second, at) => `${stems[at]} ${second}`));
}

/**
 * Of the best matches for a sentence, raise those that also have its words side by side.
 * Their text is loaded for the first rows anyway.
 * @param {Evaluation} evaluation
 * @param {number[]} papers
 * @param {Float32Array} sums
 */
async function favourPairs(evaluation, papers, sums) {
  const wanted = [...pairsIn(evaluation, evaluation.plain.flatMap((part) => part.words).join(" "))];
  (await papersAt(evaluation.index, papers)).forEach(({ title, abstract }, at) => {
    const own = pairsIn(evaluation, `${title} ${abstract}`);
    sums[papers[at]] *= 1 + (PAIR_BONUS * wanted.filter((pair) => own.has(pair)).length) / wanted.length;
  });
}

/**
 * Give scores to the best papers that lack some of the plain words, below those of the papers that have them all.
 * @param {Evaluation} evaluation With final scores for the full matches.
 */
export async function admitCloseMatches(evaluation) {
  const { plain, strict, scores, cover } = evaluation;
  const { counts, sums } = tally(plain, scores.length);
  const fewest = plain.length > 2 && counts.some((count) => count > 1) ? 2 : 1;
  const [full, others] = /** @type {number[][]} */ ([[], []]);
  for (let paper = 0; paper < scores.length; paper++) {
    if (scores[paper]) full.push(scores[paper]);
    else if (counts[paper] >= fewest && strict.every((part) => part.scores[paper])) {
      // A title counts for more when it is most of the query, and the query is most of it.
      const likeness = cover.share(paper) * Math.min(1, cover.found[paper] / plain.length);
      sums[paper] *= (1 + TITLE_BONUS * likeness ** 2) * (counts[paper] / plain.length);
      others.push(paper);
    }
  }
  const isInTitle = plain.length > 2 && scores.some((score, paper) => score && cover.found[paper] >= plain.length);
  const share = isInTitle ? LEAST_SHARE_OF_TITLE : LEAST_SHARE_OF_BEST;
  const least = share * others.reduce((most, paper) => Math.max(most, sums[paper]), Math.max(0, ...full));
  const close = others.filter((paper) => sums[paper] >= least).sort((a, b) => sums[b] - sums[a] || a - b);
  close.splice(MOST_CLOSE);
  if (plain.length >= FEWEST_WORDS_FOR_PAIRS) {
    await favourPairs(evaluation, close.slice(0, MOST_CHECKED_FOR_PAIRS), sums);
  }

  const scale = Math.min(1, (0.99 * Math.min(...full)) / Math.max(...close.map((paper) => sums[paper])));
  for (const paper of close) scores[paper] = sums[paper] * scale;
  evaluation.close = new Set(close);
  evaluation.total += close.length;
}
