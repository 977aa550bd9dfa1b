/** BibTeX, in UTF-8. It mirrors generator/exports/bibtex.py. */

import {
  KINDS, OUTLETS, caveats, citedAuthors, citedDate, familyName, isOnWeb, keyOf, kindOf, outletOf,
} from "./citation.js";
import { asText, delimited, linkLabels, urlsByField } from "./flat-text.js";
import { texEscaped, texOf, verbatim, withInitialsSpelt } from "./tex.js";

/** @import { Field, Link, Name } from "../data/fields.js" */
/** @import { Cited } from "./citation.js" */

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const PLACED = new Set([
  "title", "abstract", "authors", "editors", "etAlAfter", "venue", "venueIsLabel", "year", "date", "status", "kind",
  "entryType", "workType", "keywords", "links", "doi", "arxiv", "openreview", "volume", "issue", "pages", "publisher",
  "id", "citationKey", "titleDerived", "topics", "related", ...Object.keys(OUTLETS),
]);
/** @type {Record<string, string>} */
const RENAMED = { note: "curator_note", categories: "category_paths" };
const LABELLED_KINDS = new Map([["Slides", "other"], ["Poster", "other"], ["Talk", "video"], ["Supplement", "other"]]);

/** @param {Name} name */
function bibtexName(name) {
  if (!name.given) return `{${texEscaped(name.text)}}`;
  const parts = [texEscaped(familyName(name)), texEscaped(name.suffix), withInitialsSpelt(texEscaped(name.given))];
  return parts.filter(Boolean).map((part) => (/,|(^| )and( |$)/i.test(part) ? `{${part}}` : part)).join(", ");
}

/**
 * As a BibTeX source wrote them. Otherwise those that the kind of work calls for.
 * @param {Cited} paper
 * @returns {[string, Record<string, string | null>]}
 */
function typeAndOutlets(paper) {
  const kind = kindOf(paper);
  const ownType = /^(?!comment|preamble|string)[a-z]+$/.test(paper.entryType ?? "") && paper.entryType;
  const given = Object.keys(OUTLETS).filter((field) => paper[field]);
  if (ownType && (given.some((field) => field !== "bookSeries") || paper.venueIsLabel)) {
    return [ownType, Object.fromEntries(given.map((field) => [field, paper[field]]))];
  }
  const [usualType, field] = KINDS[kind];
  const type = !ownType || kind === "conference" || kind === "journal" ? usualType : ownType;
  return [type, { [field]: outletOf(paper), ...(field !== "bookSeries" && { bookSeries: paper.bookSeries }) }];
}

/** @param {Cited} paper */
function linkFields(paper) {
  /** @type {Record<string, string>} */
  const named = {};
  /** @type {Link[]} */
  const others = [];
  for (const link of paper.links.filter(({ url }) => isOnWeb(url))) {
    const label = link.label ?? "";
    if (LABELLED_KINDS.get(label) === link.kind && !named[label.toLowerCase()]) named[label.toLowerCase()] = link.url;
    else others.push(link);
  }
  const urls = Object.entries({ ...urlsByField(others), ...named }).map(([field, text]) => [field, verbatim(text)]);
  return { ...Object.fromEntries(urls), link_labels: texEscaped(linkLabels(others)) };
}

/** @param {Field} field @param {Cited} paper */
function furtherValue(field, paper) {
  if (field.type === "rich") return texOf(paper, field.key);
  if (field.type === "names") return field.of(paper).map(bibtexName).join(" and ");
  const text = asText(field, paper);
  if (field.type !== "link") return texEscaped(text);
  return isOnWeb(text) ? verbatim(text) : "";
}

/** @param {Cited} paper */
export function bibtexEntry(paper) {
  const [type, outlets] = typeAndOutlets(paper);
  const [year, month, day] = citedDate(paper);
  const authors = citedAuthors(paper).map(bibtexName);
  /** @type {Record<string, string | null | undefined>} */
  const fields = {
    title: `{${texOf(paper, "title")}}`, // The inner braces keep styles from lower-casing it.
    author: (authors.length && paper.etAlAfter === authors.length ? [...authors, "others"] : authors).join(" and "),
    editor: paper.editors.map(bibtexName).join(" and "),
    ...Object.fromEntries(Object.entries(outlets).map(([field, name]) => [OUTLETS[field], texEscaped(name)])),
    type: texEscaped(paper.workType),
    year,
    month: MONTHS[Number(month) - 1],
    day: day?.replace(/^0/, ""),
    volume: texEscaped(paper.volume),
    number: texEscaped(paper.issue),
    pages: texEscaped(paper.pages?.replace(/[-–]+/g, "-")).replaceAll("-", "--"),
    publisher: texEscaped(paper.publisher),
    doi: verbatim(paper.doi ?? ""),
    eprint: paper.arxiv,
    archiveprefix: paper.arxiv && "arXiv",
    ...linkFields(paper),
    abbr: Object.values(outlets).includes(paper.venue) ? "" : texEscaped(paper.venue),
    date_published: month ? "" : paper.date,
    status: texEscaped(paper.status),
    keywords: texEscaped(delimited(paper.keywords, ", ")),
    abstract: texOf(paper, "abstract"),
    note: caveats(paper),
  };
  for (const field of paper.table) {
    const isPlaced = !field.own && PLACED.has(field.key);
    if (isPlaced || field.exported === "never" || !/^\w+$/.test(field.name)) continue;
    const name = field.own ? `own_${field.name.toLowerCase()}` : (RENAMED[field.name] ?? field.name);
    const text = furtherValue(field, paper);
    if (text && !(name in fields)) fields[name] = text;
  }
  const lines = Object.entries(fields).map(([name, text]) =>
    text ? `  ${name} = ${name === "month" ? text : `{${text}}`},\n` : "",
  );
  return `@${type}{${keyOf(paper)},\n${lines.join("")}}\n\n`;
}
