/** BibTeX, in UTF-8, as generator/exports/bibtex.py writes it. */

import { camelCase } from "../data/fields.js";
import {
  OUTLETS, asText, citedAuthors, citedDate, joinItems, familyName, isOnWeb, keyOf, kindOf, linkLabels,
  outletOf, percentEncoded, remarks, urlsByField,
} from "./citation.js";
import { convertRichText } from "./rich-text.js";

/** @import { Field, Link, Name } from "../data/fields.js" */
/** @import { Cited } from "./citation.js" */

const { spellings, styleCommands, accentCommands, letterCommands } = PROVIDED.tables.tex;

/** @param {string} character */
function spelling(character) {
  return spellings[character];
}

/** @param {string | null} text */
function texEscaped(text) {
  return (text ?? "").replace(/[%&#_${}\\~^]|-(?=-)/g, spelling);
}

/**
 * Write accented initials as commands. BibTeX abbreviates a name to its first byte, which would cut them in half.
 * @param {string} givenNames
 */
function withInitialsSpelt(givenNames) {
  return givenNames.replace(/(?<![^ .-])[À-ž]/g, (letter) => {
    const [base, ...marks] = letter.normalize("NFD");
    const accent = accentCommands[marks.join("")];
    if (accent) return `{\\${accent}{${base}}}`;
    return letterCommands[letter] ? `{${letterCommands[letter]}}` : letter;
  });
}

/** @param {string} url */
function verbatim(url) {
  return url.replace(/[{}\\]/g, percentEncoded);
}

/** @param {string} text */
function proseEscaped(text) {
  return text.replace(/[%&#_${}\\~^<>`*]|-(?=-)|'(?=')|](?= ?\()/g, spelling);
}

/**
 * A rich text field as TeX. Where it needed repairs, the index has the TeX that Python made.
 * @param {import("./citation.js").Cited} paper
 * @param {string} key Such as "title".
 * @returns {string}
 */
function texOf(paper, key) {
  return paper[`${key}Tex`] ?? fromHtml(paper[key], paper[`${key}Html`]);
}

/** @param {string} plain @param {string} html */
function fromHtml(plain, html) {
  // The space before a break is only for whatever strips the tags.
  const tex = convertRichText(plain, html.replaceAll(" <br>", "<br>"), {
    text: proseEscaped,
    formula: (typed) => typed,
    tag(name, url) {
      if (name[0] === "/") return "}";
      if (name === "br") return "\n";
      return url ? `\\href{${verbatim(url)}}{` : `\\${styleCommands[name]}{`;
    },
  });
  // A link that shows its own address needs no label.
  return tex.replace(/\\href\{((?:https?:\/\/)?([^{}]*))\}\{((?:[^{}]|\{\*?\})*)\}/g, (link, url, bare, label) => {
    const shown = [url, bare].find((address) => proseEscaped(address) === label);
    return shown ? `\\url{${shown}}` : link;
  });
}

const { workTypes, details } = PROVIDED.tables.citations;
const { months, notExtra, renamedFields, labelledKinds } = PROVIDED.tables.bibtex;

/** @param {Name} name */
function bibtexName(name) {
  if (!name.given) return `{${texEscaped(name.text)}}`;
  const parts = [texEscaped(familyName(name)), texEscaped(name.suffix), withInitialsSpelt(texEscaped(name.given))];
  return parts.filter(Boolean).map((part) => (/,|(^| )and( |$)/i.test(part) ? `{${part}}` : part)).join(", ");
}

/**
 * The entry's type, and the fields that name where the work appeared. Those that a BibTeX source gave are kept.
 * Otherwise they are the usual ones for the kind of work.
 * @param {Cited} paper
 * @returns {[string, Record<string, string | null>]}
 */
function typeAndOutlets(paper) {
  const sourceType = /^(?!comment|preamble|string)[a-z]+$/.test(paper.entryType ?? "") && paper.entryType;
  const given = Object.keys(OUTLETS).filter((field) => paper[camelCase(field)]);
  if (sourceType && (given.some((field) => field !== "book_series") || paper.venueIsLabel)) {
    return [sourceType, Object.fromEntries(given.map((field) => [field, paper[camelCase(field)]]))];
  }
  const kind = kindOf(paper);
  const usual = workTypes[kind];
  const outlets = { [usual.outlet]: outletOf(paper) };
  if (usual.outlet !== "book_series") outlets.book_series = paper.bookSeries;
  const keepsSourceType = sourceType && kind !== "conference" && kind !== "journal";
  return [keepsSourceType ? sourceType : usual.bibtex, outlets];
}

/** @param {Cited} paper */
function linkFields(paper) {
  /** @type {Record<string, string>} */
  const named = {};
  /** @type {Link[]} */
  const others = [];
  for (const link of paper.links.filter(({ url }) => isOnWeb(url))) {
    const label = link.label ?? "";
    if (labelledKinds[label] === link.kind && !named[label.toLowerCase()]) named[label.toLowerCase()] = link.url;
    else others.push(link);
  }
  const urls = Object.entries({ ...urlsByField(others), ...named }).map(([field, text]) => [field, verbatim(text)]);
  return { ...Object.fromEntries(urls), link_labels: texEscaped(linkLabels(others)) };
}

/** @param {Field} field @param {Cited} paper */
function extraText(field, paper) {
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
    year: year ?? texEscaped(paper.publicationState),
    month: months[Number(month) - 1],
    day: day?.replace(/^0/, ""),
    volume: texEscaped(paper.volume),
    number: texEscaped(paper.issue),
    pages: texEscaped(paper.pages?.replace(/[-–]+/g, "-")).replaceAll("-", "--"),
    publisher: texEscaped(paper.publisher),
    ...Object.fromEntries(details.map(([field, name]) => [name, texEscaped(paper[camelCase(field)])])),
    doi: verbatim(paper.doi ?? ""),
    eprint: paper.arxiv,
    archiveprefix: paper.arxiv && "arXiv",
    ...linkFields(paper),
    abbr: Object.values(outlets).includes(paper.venue) ? "" : texEscaped(paper.venue),
    date_published: month ? "" : paper.date,
    status: texEscaped(paper.status),
    keywords: texEscaped(joinItems(paper.keywords, ", ")),
    abstract: texOf(paper, "abstract"),
    note: texEscaped(remarks(paper, Boolean(year))),
  };
  for (const field of paper.table) {
    const isStandard = !field.own && notExtra.includes(field.name);
    if (isStandard || field.exported === "never" || !/^\w+$/.test(field.name)) continue;
    const name = field.own ? `own_${field.name.toLowerCase()}` : (renamedFields[field.name] ?? field.name);
    const text = extraText(field, paper);
    if (text && !(name in fields)) fields[name] = text;
  }
  const lines = Object.entries(fields).map(([name, text]) =>
    text ? `  ${name} = ${name === "month" ? text : `{${text}}`},\n` : "",
  );
  return `@${type}{${keyOf(paper)},\n${lines.join("")}}\n\n`;
}
