/** The words above a list of results. */

import { phrase, t } from "../../ui/strings.js";

/** @import { Found } from "../../engine/find.js" */
/** @import { Outcome } from "./model.js" */
/** @import { ResultsPage } from "./page.js" */

/**
 * @param {Found} found
 * @param {string} papers How many papers have every word, in words.
 */
export function summaryOf({ order, fullMatches }, papers) {
  if (fullMatches === order.length) return papers;
  const close = t("search.close", { count: order.length - fullMatches });
  return fullMatches ? t("search.papers_and_close", { papers, close }) : close;
}

/**
 * What was searched for, if that is not what was typed, or what to try when nothing was found.
 * @param {Outcome} outcome
 * @param {ResultsPage} page
 * @returns {(Node | string)[]}
 */
export function remarkOn({ found, papers }, page) {
  const { parameters, order, evaluation, corrected, suggested, isPartial } = found;
  const linkTo = (/** @type {string} */ text) => page.link({ q: [text], match: [] }, text);
  const typed = parameters.get("q") ?? "";
  if (!order.length && !papers.length) {
    if (!evaluation.total) return [t(evaluation.query.length ? "search.no_match" : "search.no_words", { typed })];
    const count = evaluation.total - (isPartial ? 0 : evaluation.close.size);
    const text = typed ? t("search.show_unfiltered", { count }) : t("search.show_everything");
    return phrase("search.none_pass", { link: page.link(page.unfiltered, text) });
  }
  const remarks = [];
  if (corrected) remarks.push(" ", ...phrase("search.corrected", { corrected: linkTo(corrected), typed }));
  else if (suggested) remarks.push(" ", ...phrase("search.suggested", { suggested: linkTo(suggested) }));
  if (isPartial) remarks.push(" ", t("search.partial"));
  return remarks.slice(1);
}
