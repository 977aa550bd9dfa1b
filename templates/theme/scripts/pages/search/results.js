/** The search page's list of results, and the words above it. */

import { searchUrl } from "../../ui/addresses.js";
import { element } from "../../ui/dom.js";
import { authorLinks } from "../../ui/row.js";
import { joinList, phrase, t } from "../../ui/strings.js";
import { resultRow } from "./highlight.js";

/** @import { Paper } from "../../data/papers.js" */
/** @import { Found } from "../../engine/find.js" */

/**
 * Show some papers, keeping the rows that are there already if this only adds to them.
 * @param {HTMLElement} list
 * @param {Paper[]} papers
 * @param {Found} found
 */
export function showRows(list, papers, { evaluation: { highlights }, fullMatches, order }) {
  const marked = String([fullMatches < order.length && fullMatches, ...[...highlights].sort()]);
  const isKept = rowsIn(list).every((row, at) => row.getAttribute("data-paper-id") === papers[at]?.id);
  if (!isKept || list.dataset.marked !== marked) list.replaceChildren();
  list.dataset.marked = marked;
  for (let at = rowsIn(list).length; at < papers.length; at++) {
    if (at === fullMatches) list.append(element("li", { class: "pi-close-label" }, t("search.close_label")));
    list.append(resultRow(papers[at], highlights));
  }
}

/** @param {HTMLElement} list */
export function rowsIn(list) {
  return [...list.querySelectorAll(":scope > .pi-row")];
}

/** @param {URLSearchParams} parameters */
export function headingOf(parameters) {
  const names = parameters.getAll("author");
  const keywords = parameters.getAll("keyword");
  if (names.length) return t("search.by_authors", { names: joinList(names).join("") });
  if (keywords.length) return t("search.keyword", { keyword: keywords.join(", ") });
  return parameters.has("q") ? t("search.heading") : t("search.browse");
}

/** @param {Found} found */
export function summaryOf({ order, fullMatches }) {
  const papers = fullMatches ? t("search.papers", { count: fullMatches }) : t("search.no_papers");
  if (fullMatches === order.length) return papers;
  const close = t("search.close", { count: order.length - fullMatches });
  return fullMatches ? t("search.papers_and_close", { papers, close }) : close;
}

/**
 * A link to this page with one parameter changed.
 * @param {URLSearchParams} parameters
 * @param {string} name
 * @param {string} value
 * @param {string} text
 */
function linkWith(parameters, name, value, text) {
  const changed = new URLSearchParams([...parameters].filter(([other]) => other !== "n"));
  changed.set(name, value);
  return element("a", { href: `?${changed}` }, text);
}

/**
 * Which papers the figures on the page cover, when some of them lack a word.
 * @param {URLSearchParams} parameters
 * @param {Found} found
 */
function remarkOnCloseMatches(parameters, { order, fullMatches, evaluation }) {
  if (fullMatches === order.length) return [];
  if (evaluation.close.size === evaluation.total) return [t("search.partial")];
  return phrase("search.with_close", { link: linkWith(parameters, "match", "all", t("search.leave_out_close")) });
}

/**
 * What was searched for, if that is not what was typed, or what to try when nothing was found.
 * @param {URLSearchParams} parameters
 * @param {Found} found
 * @returns {(Node | string)[]}
 */
export function remarkOn(parameters, found) {
  const { order, evaluation, corrected, suggested } = found;
  const linkTo = (/** @type {string} */ text) => linkWith(parameters, "q", text, text);
  const typed = parameters.get("q") ?? "";
  if (!order.length && evaluation.total) {
    const text = typed ? t("search.show_unfiltered", { count: evaluation.total }) : t("search.show_everything");
    return phrase("search.none_pass", { link: element("a", { href: searchUrl({ q: typed }) }, text) });
  }
  if (!order.length) return [t(evaluation.query.length ? "search.no_match" : "search.no_words", { typed })];
  const spelling = corrected
    ? phrase("search.corrected", { corrected: linkTo(corrected), typed })
    : suggested && phrase("search.suggested", { suggested: linkTo(suggested) });
  const closeness = remarkOnCloseMatches(parameters, found);
  return spelling && closeness.length ? [...spelling, " ", ...closeness] : spelling || closeness;
}

/** @param {string[]} similar */
export function remarkOnNames(similar) {
  return similar.length ? [" ", ...phrase("search.similar_names", { names: authorLinks(similar).slice(1) })] : [];
}
