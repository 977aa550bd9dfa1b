/** The search page's list of results, and the words above it. */

import { searchUrl } from "../../ui/addresses.js";
import { element } from "../../ui/dom.js";
import { authorLinks } from "../../ui/row.js";
import { listed, phrase, t } from "../../ui/strings.js";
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
  const [names, keywords] = [parameters.getAll("author"), parameters.getAll("keyword")];
  if (names.length) return t("search.by_authors", { names: listed(names).join("") });
  if (keywords.length) return t("search.keyword", { keyword: keywords.join(", ") });
  return parameters.has("q") ? t("search.heading") : t("search.browse");
}

/** @param {Pick<Found, "order">} found */
export function summaryOf({ order }) {
  return order.length ? t("search.papers", { count: order.length }) : t("search.no_papers");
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
    const text = typed ? t("search.show_unfiltered", { count: evaluation.total }) : t("search.show_everything");
    return phrase("search.none_pass", { link: element("a", { href: searchUrl({ q: typed }) }, text) });
  }
  if (corrected) return phrase("search.corrected", { corrected: linkTo(corrected), typed });
  if (suggested) return phrase("search.suggested", { suggested: linkTo(suggested) });
  if (!order.length) return [t("search.no_match", { typed })];
  return evaluation.partial ? [t("search.partial")] : [];
}

/** @param {string[]} similar */
export function remarkOnNames(similar) {
  return similar.length ? [" ", ...phrase("search.similar_names", { names: authorLinks(similar).slice(1) })] : [];
}
