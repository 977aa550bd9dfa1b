/** Correcting a query's spelling. A correction is used only if some paper then matches more of the words. */

import { fitOf } from "./close-matches.js";
import { Evaluation } from "./evaluate.js";
import { parseQuery } from "./query.js";
import { correctionsOf } from "./spelling.js";
import { fold, wordSpans } from "./tokens.js";

/** @import { Fit } from "./close-matches.js" */
/** @import { Correction } from "./spelling.js" */

const MOST_TYPOS = 3;
const MOST_WORDS_FOR_REAL_TYPOS = 6; // In a longer query, some word is always one letter from a better one.

/** @typedef {{text: string, evaluation: Evaluation, fit: Fit}} Attempt */

/**
 * @param {string} text
 * @param {string} wrong
 * @param {string} right
 */
function respelt(text, wrong, right) {
  const spans = wordSpans(text).filter(({ word }) => word === wrong);
  return spans.reduceRight((result, { start, end }) => {
    return result.slice(0, start) + fold(text.slice(start, end)).replace(wrong, right) + result.slice(end);
  }, text);
}

/**
 * The words that may be typos, each with its number of papers, rarest first.
 * @param {Attempt} typed
 */
function suspectsIn({ evaluation, fit }) {
  const { wordCounts, rare, total, plain, index } = evaluation;
  const mayBeReal = !total && plain.length <= MOST_WORDS_FOR_REAL_TYPOS;
  const lacking = plain.filter(({ scores }) => mayBeReal && fit.papers.some((paper) => !scores[paper]));
  const doubted = new Set(lacking.flatMap((part) => part.words));
  const isSuspect = (/** @type {[string, number]} */ [word, count]) =>
    !index.stopWords.has(word) && (count < rare || doubted.has(word));
  const suspects = [...wordCounts].filter(isSuspect);
  return suspects.sort(([a, countA], [b, countB]) => countA - countB || (a < b ? -1 : 1)).slice(0, MOST_TYPOS);
}

/**
 * The best attempt with one word respelt, or the same attempt if none is better.
 * @param {Attempt} attempt
 * @param {string} word
 * @param {Evaluation} typed
 */
async function withCorrected(attempt, word, { index, wordCounts, lastPiece, completions, total, rare }) {
  const count = wordCounts.get(word) ?? 0;
  const isLast = word === lastPiece?.[0];
  const isUnknown = !count && !(isLast && completions.length);
  /** Whether the typed word is rare, and the other much commoner. @param {Correction} other */
  const isLikelier = (other) => count < rare && other.count >= (total ? 30 : 2) * count;
  /** @param {Correction} other */
  const isWorthTrying = (other) => !count || (other.distance === 1 && (!total || isLikelier(other)));
  /** @param {Correction} other @param {Attempt} tried */
  function isImprovement(other, { fit, evaluation }) {
    if (isUnknown) return fit.parts > attempt.fit.parts || evaluation.plain.length <= 2;
    if (total) return evaluation.total > total;
    const isInTitle = fit.inTitle > Math.max(attempt.fit.inTitle, 1);
    return fit.parts > attempt.fit.parts && (isInTitle || (isLikelier(other) && evaluation.total > 0));
  }

  let best = attempt;
  for await (const round of correctionsOf(index, word, !count && isLast)) {
    const others = round.filter(isWorthTrying);
    const tries = others.map(async (other) => {
      const text = respelt(attempt.text, word, other.word);
      const evaluation = await new Evaluation(index, parseQuery(text)).run();
      return { text, evaluation, fit: fitOf(evaluation) };
    });
    // A less likely round must match more words, not merely more papers.
    const fewestParts = best === attempt ? 0 : best.fit.parts + 1;
    (await Promise.all(tries)).forEach((tried, at) => {
      const gain = tried.fit.parts - best.fit.parts || tried.fit.papers.length - best.fit.papers.length;
      if (gain > 0 && tried.fit.parts >= fewestParts && isImprovement(others[at], tried)) best = tried;
    });
    if (total || best.fit.parts > attempt.fit.parts) break;
  }
  return best;
}

/**
 * A respelling that fits the collection better than the query as typed, if there is one.
 * @param {Evaluation} evaluation
 * @param {string} text
 */
export async function bestCorrection(evaluation, text) {
  const typed = { text, evaluation, fit: fitOf(evaluation) };
  let best = typed;
  for (const [word] of suspectsIn(typed)) {
    best = await withCorrected(best, word, evaluation);
    if (best !== typed && best.evaluation.total) break;
  }
  return best === typed ? undefined : best;
}
