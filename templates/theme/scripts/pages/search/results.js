/** The search page's list of results, and the words above it. */

import { searchUrl } from "../../ui/addresses.js";
import { element } from "../../ui/dom.js";
import { counted } from "../../ui/notices.js";
import { authorLinks } from "../../ui/row.js";
import { resultRow } from "./highlight.js";

/** @import { Found } from "../../engine/find.js" */
/** @import { Paper } from "../../data/papers.js" */

/**
 * Show some papers, keeping the rows that are there already if this only adds to them.
 * @param {HTMLElement} list
 * @param {Paper[]} papers
 * @param {Set<string>} highlights
 */
export function showRows(list, papers, highlights) {
  const marked = String([...highlights].sort());
  const isKept = [...list.children].every((row, at) => row.getAttribute("data-paper-id") === papers[at]?.id);
  if (!isKept || list.dataset.marked !== marked) list.replaceChildren();
  list.dataset.marked = marked;
  for (const paper of papers.slice(list.children.length)) list.append(resultRow(paper, highlights));
}

/** @param {URLSearchParams} parameters */
export function headingOf(parameters) {
  if (parameters.has("author")) return `Papers by ${parameters.getAll("author").join(" and ")}`;
  if (parameters.has("keyword")) return `Keyword: ${parameters.getAll("keyword").join(", ")}`;
  return parameters.has("q") ? "Search" : "Browse papers";
}

/** @param {Found} found */
export function summaryOf({ order }) {
  return order.length ? counted(order.length, "paper") : "No papers";
}

/**
 * What was searched for, if that is not what was typed, or what to try when nothing was found.
 * @param {URLSearchParams} parameters
 * @param {Found} found
 * @returns {(Node | string)[]}
 */
export function remarkOn(parameters, { order, evaluation, corrected, suggested }) {
  /** @param {string} text */
  const linkTo = (text) => {
    const changed = new URLSearchParams(parameters);
    changed.set("q", text);
    return element("a", { href: `?${changed}` }, text);
  };
  const typed = parameters.get("q") ?? "";
  if (!order.length && evaluation.total) {
    const text = typed ? `${counted(evaluation.total, "paper")} without the filters` : "all papers";
    return ["Nothing passes these filters. ", element("a", { href: searchUrl({ q: typed }) }, `Show ${text}`), "."];
  }
  if (corrected) return ["Showing results for ", linkTo(corrected), `. Nothing matches “${typed}”.`];
  if (suggested) return ["Did you mean ", linkTo(suggested), "?"];
  if (!order.length) return [`Nothing matches “${typed}”. Try fewer words, or join alternatives with OR.`];
  return evaluation.partial ? ["No paper has all of these words. These papers have the most."] : [];
}

/** @param {string[]} similar */
export function remarkOnNames(similar) {
  return similar.length ? [" Similar names: ", ...authorLinks(similar).slice(1), "."] : [];
}
