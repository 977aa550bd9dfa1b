/** A paper as a row of a list. Static pages get the same markup from generator/pages/ and parts.html. */

import { paperUrl, searchUrl, siteUrl } from "./addresses.js";
import { element, withHtml } from "./dom.js";
import { formatNumber, t, validLocale } from "./strings.js";

/** @import { Field } from "../data/fields.js" */
/** @import { Paper } from "../data/papers.js" */

/** @typedef {{ text: string, href?: string }} Shown */

/** @type {Intl.NumberFormatOptions} */
const ROUNDING = { maximumFractionDigits: 3, maximumSignificantDigits: 3, roundingPriority: "morePrecision" };

/** @param {number} value */
function numberText(value) {
  return formatNumber(Number(value.toLocaleString("en", { ...ROUNDING, useGrouping: false })));
}

/** @param {string} iso A year, a month or a day. */
function dateText(iso) {
  if (iso.length <= 4) return iso;
  /** @type {Intl.DateTimeFormatOptions} */
  const style = iso.length > 7 ? { dateStyle: "medium" } : { year: "numeric", month: "short" };
  const language = validLocale(PROVIDED.language);
  return new Date(iso).toLocaleDateString(language, { ...style, calendar: "gregory", timeZone: "UTC" });
}

/**
 * The address that a choice links to: its own page if it has one, and otherwise the search page.
 * @param {Field} field
 * @param {string} choice
 */
function placeOf(field, choice) {
  const listing = field.listingOf(choice);
  if (listing) return siteUrl(listing);
  return field.filter ? searchUrl({ [field.filter]: choice }) : undefined;
}

/**
 * What a row shows for a field. A flag or a link has no words of its own, so it shows the field's label.
 * @param {Field} field
 * @param {Paper} paper
 * @returns {Shown[]}
 */
function shownValues(field, paper) {
  /** @type {any} */
  const value = field.of(paper);
  if (value !== 0 && (!value || value.length === 0)) return [];
  switch (field.type) {
    case "choice":
    case "choices":
      return [value].flat().map((choice) => ({ text: choice, href: placeOf(field, choice) }));
    case "flag":
      return [{ text: field.label, href: placeOf(field, "1") }];
    case "link":
      return [{ text: field.label, href: siteUrl(value) }];
    case "links":
      return [value].flat().map((link) => ({ text: link.label || field.label, href: siteUrl(link.url) }));
    case "number":
      return [{ text: numberText(value) }];
    case "date":
      return [{ text: dateText(value) }];
    case "names":
      return [{ text: [value].flat().map((name) => name.text).join(", ") }];
    default:
      return [{ text: String(value) }];
  }
}

const { authorsShown, notableStatuses, placedFields, nesting } = PROVIDED.tables.rows;

/** @param {Paper} paper */
export function venueLabel({ venue, year }) {
  return [venue, year].filter(Boolean).join(" ");
}

/** @param {string} author */
function memberPage(author) {
  return PROVIDED.members && Object.hasOwn(PROVIDED.members, author) ? PROVIDED.members[author] : undefined;
}

/**
 * A link for each name, each after a comma. A lab member's link leads to their own page.
 * @param {string[]} names
 */
export function authorLinks(names) {
  return names.flatMap((author) => {
    const page = memberPage(author);
    const link = element("a", { href: page ? siteUrl(page) : searchUrl({ author }) }, author);
    if (page) link.className = "pi-member";
    return [", ", link];
  });
}

/** @param {Paper["authors"]} names */
function markedLinks(names) {
  return names.flatMap(({ text, marks }) => [...authorLinks([text]), ...(marks ? [element("sup", {}, marks)] : [])]);
}

/** @param {Paper} paper */
function byline({ id, authors, etAlAfter }) {
  const shown = authors.length > authorsShown + 1 ? authorsShown : authors.length;
  const line = element("p", { class: "pi-by" }, ...markedLinks(authors.slice(0, shown)).slice(1));
  const ending = etAlAfter === authors.length ? [` ${t("row.et_al")}`] : [];
  if (shown === authors.length) {
    line.append(...ending);
    return line;
  }
  const label = t("row.more_authors", { count: authors.length - shown });
  const gap = new Text(" ");
  const more = element("a", { class: "pi-more-authors", href: paperUrl(id) }, label);
  const members = authors.slice(shown).map(({ text }) => text).filter(memberPage);
  const including = members.length ? [element("span", {}, t("row.including"), ...authorLinks(members).slice(1))] : [];
  // The other names are at hand here, so there is no need to go to the paper's page for them.
  more.onclick = (event) => {
    event.preventDefault();
    const rest = markedLinks(authors.slice(shown));
    for (const part of [gap, ...including]) part.remove();
    more.replaceWith(...rest, ...ending);
    /** @type {HTMLElement} */ (rest[1]).focus();
  };
  line.append(gap, more, ...including);
  return line;
}

/**
 * @param {string} text
 * @param {string | undefined} href
 * @param {string} [style]
 */
function tag(text, href, style) {
  return href ? element("a", { ...(style && { class: style }), href }, text) : element("span", {}, text);
}

/**
 * @param {Field} field
 * @param {Paper} paper
 */
function facts(field, paper) {
  return shownValues(field, paper).map(({ text, href }) => {
    if (["link", "links"].includes(field.type)) return tag(text, href, "pi-link");
    if (["choice", "choices", "flag"].includes(field.type)) return tag(text, href);
    return tag(t("row.fact", { label: field.label, value: text }), undefined);
  });
}

/** @param {string} status */
function isNotable(status) {
  return notableStatuses.some((notable) => status.toLowerCase().startsWith(notable));
}

/** @param {string} category */
function leafOf(category) {
  return category.split(nesting).pop() ?? "";
}

/** @param {Paper} paper */
function tagLine(paper) {
  const { table, status, award } = paper;
  /** @type {string[]} */
  const categories = paper.categories;
  const field = (/** @type {string} */ name) => /** @type {Field} */ (table.find((each) => each.name === name));
  const edition = venueLabel(paper);
  const code = paper.links.find((link) => link.kind === "code");
  const said = categories.flatMap((path) => [path, ...path.split(nesting)]).map((name) => name.toLowerCase());
  const topics = paper.topics.filter((topic) => !said.includes(topic.toLowerCase()));
  const otherFields = table.filter((each) => each.row && !placedFields.includes(each.name));
  const tags = [
    ...categories.map((path) => tag(leafOf(path), placeOf(field("categories"), path), "pi-category")),
    edition && tag(edition, placeOf(field("venue"), edition), "pi-venue"),
    status && isNotable(status) && element("b", {}, status),
    award && element("b", { class: "pi-award" }, award),
    ...otherFields.flatMap((each) => facts(each, paper)),
    ...topics.map((topic) => tag(topic, placeOf(field("topics"), topic))),
    code && tag(t("row.code"), siteUrl(code.url), "pi-code"),
    paper.titleDerived && element("i", {}, t("row.derived")),
  ];
  return element("p", { class: "pi-tags" }, ...tags.flatMap((each) => (each ? [each, " "] : [])));
}

/** @param {string} image */
function thumbnail(image) {
  const isRemote = image.includes("://");
  if (isRemote && !PROVIDED.remoteImages) return [];
  const src = isRemote ? image : siteUrl(`thumbnails/${image}.webp`);
  const manner = { alt: "", width: "120", height: "90", loading: "lazy", referrerpolicy: "no-referrer" };
  return [element("img", { class: "pi-thumbnail", ...manner, src })]; // Set before `loading`, `src` would load at once.
}

/** @param {Paper} paper */
export function paperRow(paper) {
  const row = element("li", { class: "pi-row", "data-paper-id": paper.id });
  if (paper.formerIds.length) row.dataset.formerIds = paper.formerIds.join(" ");
  if (paper.image) row.append(...thumbnail(paper.image));
  row.append(element("h3", {}, withHtml(element("a", { href: paperUrl(paper.id) }), paper.titleHtml)));
  if (paper.titleDerived && paper.gist) row.append(element("p", { class: "pi-gist" }, paper.gist));
  if (paper.authors.length) row.append(byline(paper));
  row.append(tagLine(paper));
  if (paper.note) {
    const remark = withHtml(element("div", { class: "pi-remark" }), paper.noteHtml);
    remark.prepend(element("b", {}, t("fields.note")), " ");
    row.append(remark);
  }
  if (paper.abstract) {
    const abstract = withHtml(element("div"), paper.abstractHtml);
    row.append(element("details", {}, element("summary", {}, t("row.abstract")), abstract));
  }
  return row;
}
