/** What to offer for a query that is still being typed. */

import { withIndex } from "../../data/index.js";
import { papersAt } from "../../data/papers.js";
import { authorNamed } from "../../engine/authors.js";
import { find } from "../../engine/find.js";
import { beginsWords, namesMatching } from "../../engine/label-terms.js";
import { nameKey, tokenize } from "../../engine/tokens.js";
import { topicsFor } from "../../engine/topics.js";
import { paperUrl, searchUrl } from "../../ui/addresses.js";
import { element, withHtml } from "../../ui/dom.js";
import { venueLabel } from "../../ui/row.js";
import { t } from "../../ui/strings.js";
import { highlight } from "../results/highlight.js";

/** @import { Paper } from "../../data/papers.js" */
/** @import { Found } from "../../engine/find.js" */

const PAPERS = 6;
const OF_OTHER_KINDS = 2;
const COMPLETIONS = 3;
const LONGEST_NAME = 8;
const PREFIX = /^(author|topic|category):|["“”]/gi;

/**
 * @typedef {object} Suggestion
 * @property {HTMLElement} label
 * @property {string} detail
 * @property {string} url
 * @property {string} [paperId]
 * @property {Record<string, string>} [parameters] For one that leads to the search page.
 */

/**
 * @param {string} text
 * @param {string} detail
 * @param {Record<string, string>} parameters
 * @returns {Suggestion}
 */
function searchFor(text, detail, parameters) {
  return { label: element("span", {}, text), detail, url: searchUrl(parameters), parameters };
}

/**
 * @param {Paper} paper
 * @param {Set<string>} highlights
 * @param {boolean} isClose
 * @returns {Suggestion}
 */
function paperSuggestion(paper, highlights, isClose) {
  const names = paper.authors.map((name) => name.text);
  const authors = names.length > 2 ? t("suggest.and_others", { name: names[0] }) : names.join(", ");
  const facts = [isClose && t("suggest.close"), authors, venueLabel(paper), paper.titleDerived && t("suggest.derived")];
  return {
    label: highlight(withHtml(element("span"), paper.titleHtml), highlights),
    detail: facts.filter(Boolean).join(" · "),
    url: paperUrl(paper.id),
    paperId: paper.id,
  };
}

/**
 * The largest categories or topics that some words name, or else the topics that the query describes.
 * @param {Found} found
 * @param {string[]} words
 */
async function subjectSuggestions({ index, evaluation }, words) {
  /** @param {string} name @param {[string, number]} subject */
  const offer = (name, [value, count]) => searchFor(value, t(`suggest.kinds.${name}`, { count }), { [name]: value });
  const named = index.facets.flatMap(({ name, totals = [] }) => {
    const matching = new Set(namesMatching(index, totals.map(([value]) => value), words));
    const largest = totals.filter(([value]) => matching.has(value)).sort((a, b) => b[1] - a[1]);
    return largest.slice(0, OF_OTHER_KINDS).map((subject) => offer(name, subject));
  });
  return named.length ? named : (await topicsFor(evaluation)).map((topic) => offer("topic", topic));
}

/**
 * Whoever has just the typed name, and then the authors of the first papers whose names begin with the words.
 * @param {string | undefined} exact
 * @param {Paper[]} papers
 * @param {string[]} words
 */
function authorSuggestions(exact, papers, words) {
  const isBegun = (/** @type {string} */ name) => beginsWords(name, words);
  const begun = papers.flatMap(({ authors }) => authors.map(({ text }) => text)).filter(isBegun);
  const names = new Set(exact ? [exact, ...begun.filter((name) => nameKey(name) !== nameKey(exact))] : begun);
  return [...names].slice(0, OF_OTHER_KINDS).map((author) => searchFor(author, t("suggest.author"), { author }));
}

/**
 * @param {string} text
 * @param {boolean} besideResults Whether the page already shows the papers, so that only ways to refine are wanted.
 * @returns {Promise<{note: string, suggestions: Suggestion[]}>}
 */
export function suggestionsFor(text, besideResults) {
  return withIndex(async (index) => {
    const found = await find(index, { parameters: new URLSearchParams({ q: text }), isTyping: true });
    const { highlights, completions, wordCounts } = found.evaluation;
    const meant = found.corrected ?? text;
    const words = tokenize(meant.replace(PREFIX, ""));
    const isEnough = words.join("").length > 1;
    const [papers, subjects, exactName] = await Promise.all([
      papersAt(index, found.order.slice(0, PAPERS)),
      isEnough ? subjectSuggestions(found, words) : [],
      isEnough && words.length <= LONGEST_NAME ? authorNamed(index, text.replace(PREFIX, "")) : "",
    ]);
    const authors = isEnough ? authorSuggestions(exactName, papers, words) : [];
    const named = exactName ? [...authors, ...subjects] : [...subjects, ...authors];

    if (besideResults) {
      const isUnfinished = (wordCounts.get(words[words.length - 1]) ?? Infinity) < found.evaluation.rare;
      const inResults = new Set(papers.flatMap((paper) => tokenize(`${paper.title} ${paper.abstract}`)));
      const longer = isUnfinished ? completions.filter((word) => inResults.has(word)).slice(0, COMPLETIONS) : [];
      const queries = longer.map((word) => text.replace(/[\p{L}\p{M}\p{N}]+$/u, word));
      return { note: "", suggestions: [...queries.map((q) => searchFor(q, "", { q })), ...named] };
    }
    const all = papers.length ? [searchFor(t("suggest.all", { query: meant.trim() }), "", { q: text })] : [];
    const noMatch = papers.length ? "" : t("suggest.no_match", { query: text });
    const shown = papers.map((paper, at) => paperSuggestion(paper, highlights, at >= found.fullMatches));
    return {
      note: found.corrected ? t("suggest.corrected", { query: meant }) : noMatch,
      suggestions: [...named, ...shown, ...all],
    };
  });
}
