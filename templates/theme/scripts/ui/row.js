/** A paper as a row of a list. Static pages get the same markup from generator/pages/ and parts.html. */

import { linkUrl, paperUrl, searchUrl, siteUrl } from "./addresses.js";
import { element, withHtml } from "./dom.js";
import { formatNumber, hasString, t } from "./strings.js";

/** @import { Field, Link } from "../data/fields.js" */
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
  const [year, month, day] = iso.split("-");
  if (!month) return year;
  const { days, months, padsDay } = PROVIDED.dates;
  const pattern = (day ? days : months)[Number(month) - 1];
  return pattern.replace("{year}", year).replace("{day}", padsDay ? day : String(Number(day)));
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

const { authorsShown, tagsShown, notableStatuses, placedFields, nesting } = PROVIDED.tables.rows;
const { linksShown, linkOrder, paperSites } = PROVIDED.tables.rows;
const LINK_TYPES = ["link", "links"];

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
    if ([...LINK_TYPES, "choice", "choices", "flag"].includes(field.type)) return tag(text, href);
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

/**
 * @param {Paper} paper
 * @param {string} name
 */
function fieldNamed({ table }, name) {
  return /** @type {Field} */ (table.find((field) => field.name === name));
}

/**
 * What a row shows of the fields that have no place of their own.
 * @param {Paper} paper
 * @param {boolean} areLinks
 */
function otherFacts(paper, areLinks) {
  const fields = paper.table.filter(({ row, name }) => row && !placedFields.includes(name));
  return fields.filter(({ type }) => LINK_TYPES.includes(type) === areLinks).flatMap((field) => facts(field, paper));
}

/**
 * An article's volume, issue and pages.
 * @param {Paper} paper
 */
function placeInJournal({ kind, volume, issue, pages }) {
  if (kind ? kind !== "journal" : !volume) return "";
  return [(volume ?? "") + (issue ? `(${issue})` : ""), pages?.replace(/ ?-+ ?/g, "–")].filter(Boolean).join(", ");
}

/** @param {(Node | false | null | "")[]} parts */
function spaced(parts) {
  return parts.flatMap((part) => (part ? [part, " "] : []));
}

/** @param {Paper} paper */
function citationCount({ openalexCount, openalexDate }) {
  if (!openalexCount) return null;
  const title = t("row.count_source", { date: dateText(openalexDate) });
  return element("span", { class: "pi-cited", title }, t("row.cited_by", { count: openalexCount }));
}

/**
 * The mark of a retraction or the like. An owner may have worded their own.
 * @param {Paper} paper
 */
function noticeMark({ editorialNotice }) {
  if (!editorialNotice) return [];
  const name = editorialNotice.toLowerCase().replaceAll(" ", "_");
  const key = `editorial_notices.${name}`;
  const [kind, label] = hasString(key) ? [name, t(key)] : ["other", editorialNotice];
  return [element("b", { class: "pi-notice", "data-kind": kind }, label), " "];
}

/** @param {Paper} paper */
function whereAndWhen(paper) {
  const { venue, year, status, award } = paper;
  const place = placeInJournal(paper);
  const edition = venueLabel(paper);
  let [label, date] = [edition, paper.date];
  if (venue && paper.kind !== "conference" && (date || place)) [label, date] = [venue, date ?? year?.toString()];
  if (date && !venue) [label, date] = [dateText(date), null];
  const parts = [
    label && tag(label, placeOf(fieldNamed(paper, "venue"), edition), "pi-venue"),
    place && element("span", { class: "pi-place" }, place),
    date && element("span", {}, dateText(date)),
    citationCount(paper),
    status && isNotable(status) && element("b", {}, status),
    award && element("b", { class: "pi-award" }, award),
    paper.titleDerived && element("i", {}, t("row.derived")),
    ...groupOf("span", "pi-tags", tags(paper)),
  ];
  return element("p", { class: "pi-where" }, ...spaced(parts).slice(0, -1));
}

/** @param {Paper} paper */
function tags(paper) {
  /** @type {string[]} */
  const paths = paper.categories;
  const said = paths.flatMap((path) => [path, ...path.split(nesting)]).map((name) => name.toLowerCase());
  const categories = paths.slice(0, tagsShown);
  const topics = paper.topics.filter((topic) => !said.includes(topic.toLowerCase()));
  const shownTopics = topics.slice(0, tagsShown - categories.length);
  return spaced([
    ...categories.map((path) => tag(leafOf(path), placeOf(fieldNamed(paper, "categories"), path), "pi-category")),
    ...otherFacts(paper, false),
    ...shownTopics.map((name) => tag(name, placeOf(fieldNamed(paper, "topics"), name))),
  ]);
}

/** @param {Link} link */
function linkLabel({ url, kind, label }) {
  if (label) {
    const key = `link_labels.${label.toLowerCase()}`;
    return hasString(key) ? t(key) : label;
  }
  const host = /^\w+:\/\/(?:[^/?#]*@)?(?:www\.|dx\.)?([^/?#:]+)/.exec(url)?.[1].toLowerCase();
  if (kind === "other") return host ?? url.slice(url.lastIndexOf("/") + 1);
  return kind === "paper" && host && Object.hasOwn(paperSites, host) ? paperSites[host] : t(`links.${kind}`);
}

/**
 * The first link with each label. One that only its host names is kept if it may be the paper.
 * @param {Paper} paper
 */
function links(paper) {
  const place = (/** @type {Link} */ link) => linkOrder.indexOf(link.kind) + (link.label ? linkOrder.length : 0);
  const shown = paper.links.filter((link) => link.label || link.kind !== "other");
  if (!shown.some(({ kind }) => kind === "paper" || kind === "pdf")) {
    shown.push(...paper.links.filter((link) => !shown.includes(link)).slice(0, 1));
  }
  const byLabel = new Map();
  for (const link of shown.sort((one, other) => place(one) - place(other))) {
    const label = linkLabel(link);
    if (!byLabel.has(label)) byLabel.set(label, tag(label, linkUrl(link.url)));
  }
  return [...[...byLabel.values()].slice(0, linksShown), ...otherFacts(paper, true)];
}

/**
 * An element round some parts of a row, unless it would be empty.
 * @param {"span" | "div"} name
 * @param {string} style
 * @param {(Node | string)[]} parts
 */
function groupOf(name, style, parts) {
  return parts.length ? [element(name, { class: style }, ...parts)] : [];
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
  const title = withHtml(element("a", { href: paperUrl(paper.id) }), paper.titleHtml);
  row.append(element("h3", {}, ...noticeMark(paper), title));
  if (paper.titleDerived && paper.gist) row.append(element("p", { class: "pi-gist" }, paper.gist));
  if (paper.authors.length) row.append(byline(paper));
  row.append(whereAndWhen(paper));
  if (paper.note) {
    const remark = withHtml(element("div", { class: "pi-remark" }), paper.noteHtml);
    remark.prepend(element("b", {}, t("fields.note")), " ");
    row.append(remark);
  }
  row.append(...groupOf("div", "pi-links", links(paper)));
  if (paper.abstract) {
    const abstract = withHtml(element("div"), paper.abstractHtml);
    row.append(element("details", {}, element("summary", {}, t("row.abstract")), abstract));
  }
  return row;
}
