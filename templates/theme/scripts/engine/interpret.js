/** Deciding what a reader meant: the query as typed, a pasted title, a correction, or most of its words. */

import { papersAt } from "../data/papers.js";
import { Evaluation } from "./evaluate.js";
import { isPlain, parseQuery, wordsQuery } from "./query.js";
import { correctionsOf } from "./spelling.js";
import { fold, tokenize, wordSpans } from "./tokens.js";

/** @import { Index } from "../data/index.js" */

const TITLE_BONUS = 1.5;
const WHOLE_TITLE_BONUS = 10;
const MOST_LIKE_TITLES = 20;
const MOST_TYPOS = 3;
const FEWEST_FOR_PARTIAL = 4;
const FEW_RESULTS = 5;

/**
 * @typedef {object} Matches
 * @property {Evaluation} evaluation Its scores are final.
 * @property {string} [corrected] The query that was run instead, since the typed one matched nothing.
 * @property {string} [suggested] A likelier spelling, when the typed one did match a few papers.
 */

/** @param {string} text */
function normalTitle(text) {
  return fold(text).replace(/[“”„]/g, '"').replace(/\s+/g, " ").trim();
}

/** @param {Evaluation} evaluation */
function wholeTitles({ scores, cover }) {
  const papers = [];
  for (let paper = 0; paper < scores.length; paper++) if (scores[paper] && cover.isWhole(paper)) papers.push(paper);
  return papers.slice(0, MOST_LIKE_TITLES);
}

/**
 * Reward titles that the query covers. Of titles with just the query's words, one in the same order comes first.
 * @param {Evaluation} evaluation
 * @param {string} text
 */
async function favourTitles(evaluation, text) {
  const { index, scores, cover } = evaluation;
  for (let paper = 0; paper < scores.length; paper++) {
    if (scores[paper]) scores[paper] *= 1 + TITLE_BONUS * cover.share(paper) ** 2;
  }
  const whole = wholeTitles(evaluation);
  const papers = whole.length > 1 ? await papersAt(index, whole) : [];
  whole.forEach((paper, at) => {
    const title = papers[at]?.title ?? "";
    const likeness = Number(String(tokenize(title)) === String(tokenize(text))) + Number(title === text.trim());
    scores[paper] *= WHOLE_TITLE_BONUS ** (1 + likeness);
  });
  return evaluation;
}

/**
 * Whether text that holds quotes, a dash or "Topic:" is in fact some paper's title.
 * @param {Index} index
 * @param {string} text
 */
async function isTitle(index, text) {
  const evaluation = await new Evaluation(index, wordsQuery(tokenize(text), "title"), {}).run();
  const papers = await papersAt(index, wholeTitles(evaluation));
  return papers.some((paper) => normalTitle(paper.title) === normalTitle(text));
}

/**
 * @param {string} text
 * @param {Map<string, string>} fixes
 */
function respelt(text, fixes) {
  return wordSpans(text).reduceRight((result, { word, start, end }) => {
    const fix = fixes.get(word);
    return fix ? result.slice(0, start) + fold(text.slice(start, end)).replace(word, fix) + result.slice(end) : result;
  }, text);
}

/**
 * The respelling of a query's unknown or rare words that matches most papers, if any matches more than it does.
 * @param {Evaluation} typed
 * @param {string} text
 * @param {(text: string) => Promise<Evaluation>} run
 */
async function bestCorrection(typed, text, run) {
  const { index, wordCounts, completions, lastPiece } = typed;
  /** @param {string} word */
  const isUnknown = (word) => !wordCounts.get(word) && !(completions.length && word === lastPiece?.[0]);
  const rare = [...wordCounts].filter(([, count]) => count < typed.rare);
  rare.sort(([a, countA], [b, countB]) => countA - countB || (a < b ? -1 : 1));
  const suspects = await Promise.all(
    rare.slice(0, MOST_TYPOS).map(async ([word, count]) => {
      const near = await correctionsOf(index, word, !count && word === lastPiece?.[0]);
      // A word that the collection has is only doubted for a much commoner one.
      const doubt = typed.total ? 30 : 2;
      return { word, near: near.filter((other) => !count || (other.distance === 1 && other.count >= doubt * count)) };
    }),
  );
  let fixes = new Map(suspects.flatMap(({ word, near }) => (isUnknown(word) && near[0] ? [[word, near[0].word]] : [])));
  let best = typed;
  for (const { word, near } of suspects) {
    if (best !== typed && !isUnknown(word)) break;
    let bestDistance = Infinity;
    for (const other of near) {
      if (other.distance > bestDistance) break;
      const tried = new Map(fixes).set(word, other.word);
      const evaluation = await run(respelt(text, tried));
      if (evaluation.total > best.total) [best, fixes, bestDistance] = [evaluation, tried, other.distance];
    }
  }
  return best === typed ? undefined : { evaluation: best, text: respelt(text, fixes) };
}

/**
 * @param {Index} index
 * @param {string} text
 * @param {boolean} isTyping Whether the last word is likely to be unfinished.
 * @returns {Promise<Matches>}
 */
export async function interpret(index, text, isTyping) {
  const complete = !/[\p{L}\p{N}]$/u.test(text) ? "never" : isTyping ? "always" : "likely";
  let query = parseQuery(text);
  const mayBeTitle = !query.every(isPlain) && !/^(author|title|venue|year):/.test(text) && tokenize(text).length > 1;
  if (mayBeTitle && (await isTitle(index, text))) query = wordsQuery(tokenize(text));

  let typed = await new Evaluation(index, query, { complete }).run();
  if (!typed.total && complete === "likely") typed = await new Evaluation(index, query, { complete: "always" }).run();
  if (typed.total > FEW_RESULTS || wholeTitles(typed).length) return { evaluation: await favourTitles(typed, text) };

  const fix = await bestCorrection(typed, text, (other) => new Evaluation(index, parseQuery(other), {}).run());
  if (typed.total) return { evaluation: await favourTitles(typed, text), suggested: fix?.text };
  if (fix) return { evaluation: await favourTitles(fix.evaluation, fix.text), corrected: fix.text };

  const plainWords = query.filter(isPlain).flatMap(([term]) => term.pieces.flat());
  if (plainWords.filter((word) => !index.stopWords.has(word)).length < FEWEST_FOR_PARTIAL) return { evaluation: typed };
  return { evaluation: await favourTitles(await new Evaluation(index, query, { partial: true }).run(), text) };
}
