/** Deciding what a reader meant: the query as typed, a pasted title, a correction, or some of its words. */

import { papersAt } from "../data/papers.js";
import { TITLE_BONUS, admitCloseMatches } from "./close-matches.js";
import { bestCorrection } from "./correction.js";
import { Evaluation } from "./evaluate.js";
import { isPlain, parseQuery, wordsQuery } from "./query.js";
import { fold, tokenize } from "./tokens.js";

/** @import { Index } from "../data/index.js" */

const WHOLE_TITLE_BONUS = 10;
const MOST_LIKE_TITLES = 20;
const MOST_RESULTS_OF_A_TYPO = 5;
const ENOUGH_RESULTS = 10;

/**
 * @typedef {object} Matches
 * @property {Evaluation} evaluation Its scores are final.
 * @property {string} [corrected] The query that was run instead, since no paper has all the typed words.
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
}

/**
 * Whether text that holds quotes, a dash or "Topic:" is in fact some paper's title.
 * @param {Index} index
 * @param {string} text
 */
async function isTitle(index, text) {
  const evaluation = await new Evaluation(index, wordsQuery(tokenize(text), "title")).run();
  const papers = await papersAt(index, wholeTitles(evaluation));
  return papers.some((paper) => normalTitle(paper.title) === normalTitle(text));
}

/**
 * @param {Index} index
 * @param {string} text
 * @param {boolean} isTyping Whether the last word is likely to be unfinished.
 */
async function asTyped(index, text, isTyping) {
  const endsInWord = /[\p{L}\p{N}]$/u.test(text);
  const likelihood = isTyping ? "always" : "likely";
  const complete = endsInWord ? likelihood : "never";
  let query = parseQuery(text);
  const mayBeTitle = !query.every(isPlain) && !/^(author|title|venue|year):/.test(text) && tokenize(text).length > 1;
  if (mayBeTitle && (await isTitle(index, text))) query = wordsQuery(tokenize(text));

  const typed = await new Evaluation(index, query, complete).run();
  if (!query.length && text.trim()) Object.assign(typed, { scores: typed.scores.fill(0), total: 0 });
  if (typed.total || complete !== "likely" || !query.length) return typed;
  const completed = await new Evaluation(index, query, "always").run();
  return completed.total ? completed : typed;
}

/**
 * @param {Index} index
 * @param {string} text
 * @param {{isTyping: boolean, needsEveryWord: boolean}} options
 * @returns {Promise<Matches>}
 */
export async function interpret(index, text, { isTyping, needsEveryWord }) {
  /** @param {Evaluation} evaluation @param {string} meant */
  async function finish(evaluation, meant) {
    await favourTitles(evaluation, meant);
    if (!needsEveryWord && evaluation.total < ENOUGH_RESULTS) await admitCloseMatches(evaluation);
    return evaluation;
  }

  const typed = await asTyped(index, text, isTyping);
  const mayBeMisspelt = typed.total <= MOST_RESULTS_OF_A_TYPO && !wholeTitles(typed).length;
  const fix = mayBeMisspelt ? await bestCorrection(typed, text) : undefined;
  if (typed.total) return { evaluation: await finish(typed, text), suggested: fix?.text };
  if (fix && (await finish(fix.evaluation, fix.text)).total) return { evaluation: fix.evaluation, corrected: fix.text };
  return { evaluation: await finish(typed, text) };
}
