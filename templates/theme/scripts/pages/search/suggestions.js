/** What to offer for a query that is still being typed. */

import { withIndex } from "../../data/index.js";
import { papersAt } from "../../data/papers.js";
import { find } from "../../engine/find.js";
import { beginsWords, namesMatching } from "../../engine/label-terms.js";
import { tokenize } from "../../engine/tokens.js";
import { paperUrl, searchUrl } from "../../ui/addresses.js";
import { element, withHtml } from "../../ui/dom.js";
import { venueLabel } from "../../ui/row.js";
import { t } from "../../ui/strings.js";
import { highlight } from "./highlight.js";

/** @import { Facet } from "../../data/facets.js" */
/** @import { Index } from "../../data/index.js" */
/** @import { Paper } from "../../data/papers.js" */

const PAPERS = 6;
const OF_OTHER_KINDS = 2;
const COMPLETIONS = 3;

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
 * @returns {Suggestion}
 */
function paperSuggestion(paper, highlights) {
  const names = paper.authors.map((name) => name.text);
  const authors = names.length > 2 ? t("suggest.and_others", { name: names[0] }) : names.join(", ");
  return {
    label: highlight(withHtml(element("span"), paper.titleHtml), highlights),
    detail: [authors, venueLabel(paper), paper.titleDerived && t("suggest.derived")].filter(Boolean).join(" · "),
    url: paperUrl(paper.id),
    paperId: paper.id,
  };
}

/**
 * The largest categories or topics that some words name.
 * @param {Index} index
 * @param {Facet} facet
 * @param {string[]} words
 */
function subjectSuggestions(index, { name, totals = [] }, words) {
  const matching = new Set(namesMatching(index, totals.map(([value]) => value), words));
  const largest = totals.filter(([value]) => matching.has(value)).sort((a, b) => b[1] - a[1]);
  return largest
    .slice(0, OF_OTHER_KINDS)
    .map(([value, count]) => searchFor(value, t(`suggest.kinds.${name}`, { count }), { [name]: value }));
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
    const papers = await papersAt(index, found.order.slice(0, PAPERS));
    const meant = found.corrected ?? text;
    const words = tokenize(meant.replace(/^(author|topic):/i, ""));

    const isName = (/** @type {string} */ name) => beginsWords(name, words);
    const isEnough = words.join("").length > 1;
    const names = new Set(papers.flatMap((paper) => paper.authors.map((name) => name.text)));
    const authors = isEnough ? [...names].filter(isName) : [];
    const named = [
      ...(isEnough ? index.facets.flatMap((facet) => subjectSuggestions(index, facet, words)) : []),
      ...authors.slice(0, OF_OTHER_KINDS).map((author) => searchFor(author, t("suggest.author"), { author })),
    ];

    if (besideResults) {
      const isUnfinished = (wordCounts.get(words[words.length - 1]) ?? Infinity) < found.evaluation.rare;
      const inResults = new Set(papers.flatMap((paper) => tokenize(`${paper.title} ${paper.abstract}`)));
      const longer = isUnfinished ? completions.filter((word) => inResults.has(word)).slice(0, COMPLETIONS) : [];
      const queries = longer.map((word) => text.replace(/[\p{L}\p{M}\p{N}]+$/u, word));
      return { note: "", suggestions: [...queries.map((q) => searchFor(q, "", { q })), ...named] };
    }
    const all = papers.length ? [searchFor(t("suggest.all", { query: meant.trim() }), "", { q: text })] : [];
    const noMatch = papers.length ? "" : t("suggest.no_match", { query: text });
    return {
      note: found.corrected ? t("suggest.corrected", { query: meant }) : noMatch,
      suggestions: [...named, ...papers.map((paper) => paperSuggestion(paper, highlights)), ...all],
    };
  });
}
