/** A paper as a row of a list, in the same markup as the rows of static pages. */

import { paperUrl, searchUrl } from "./addresses.js";
import { element, withHtml } from "./dom.js";

/** @import { Paper } from "../data/papers.js" */

const AUTHORS_SHOWN = 12;
const NOTABLE_STATUS = /^(oral|spotlight|highlight|best|outstanding|notable)/i;

/** @param {Paper} paper */
export function venueLabel({ venue, year }) {
  return [venue, year].filter(Boolean).join(" ");
}

/**
 * A comma and a link for each name.
 * @param {string[]} names
 */
export function authorLinks(names) {
  return names.flatMap((author) => [", ", element("a", { href: searchUrl({ author }) }, author)]);
}

/** @param {string[]} authors */
function byline(authors) {
  const shown = authors.length > AUTHORS_SHOWN + 1 ? AUTHORS_SHOWN : authors.length;
  const line = element("p", { class: "pi-by" }, ...authorLinks(authors.slice(0, shown)).slice(1));
  if (shown < authors.length) {
    const more = element("button", { type: "button", class: "pi-more-authors" }, `and ${authors.length - shown} more`);
    more.onclick = () => {
      const rest = authorLinks(authors.slice(shown));
      more.replaceWith(...rest);
      /** @type {HTMLElement} */ (rest[1]).focus();
    };
    line.append(more);
  }
  return line;
}

/** @param {Paper} paper */
function tagLine(paper) {
  const { venue, year, status } = paper;
  const edition = searchUrl({ ...(venue && { venue }), ...(year && { year: String(year) }) });
  const code = paper.links.find((link) => link.kind === "code");
  const tags = [
    venueLabel(paper) && element("a", { class: "pi-venue", href: edition }, venueLabel(paper)),
    status && NOTABLE_STATUS.test(status) && element("b", {}, status),
    ...paper.topics.map((topic) => element("a", { href: searchUrl({ topic }) }, topic)),
    code && element("a", { class: "pi-code", href: code.url }, "Code"),
    paper.titleDerived && element("i", {}, "Derived title"),
  ];
  return element("p", { class: "pi-tags" }, ...tags.flatMap((tag) => (tag ? [tag, " "] : [])));
}

/** @param {Paper} paper */
export function paperRow(paper) {
  const row = element("li", { class: "pi-row", "data-paper-id": paper.id });
  if (paper.formerIds.length) row.dataset.formerIds = paper.formerIds.join(" ");
  row.append(element("h3", {}, withHtml(element("a", { href: paperUrl(paper.id) }), paper.titleHtml)));
  if (paper.authors.length) row.append(byline(paper.authors.map((name) => name.text)));
  row.append(tagLine(paper));
  if (paper.abstract) {
    const abstract = withHtml(element("div"), paper.abstractHtml);
    row.append(element("details", {}, element("summary", {}, "Abstract"), abstract));
  }
  return row;
}
