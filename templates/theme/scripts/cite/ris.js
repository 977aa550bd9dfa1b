/** RIS, with the types and tags that Zotero's translator reads. It mirrors generator/exports/ris.py. */

import { citedAuthors, citedDate, familyName, isOnWeb, keyOf, kindOf, outletOf, remarks } from "./citation.js";

const { workTypes, thesisTypes } = PROVIDED.tables.citations;

/** @param {string} tag @param {import("../data/fields.js").Name[]} names */
function nameLines(tag, names) {
  return names.map((name) => [tag, [familyName(name), name.given, name.suffix].filter(Boolean).join(", ")]);
}

/** @param {import("./citation.js").Cited} paper */
export function risEntry(paper) {
  const kind = kindOf(paper);
  const outlet = outletOf(paper);
  const date = citedDate(paper);
  const isIssuedByOutlet = kind === "thesis" || kind === "report";
  // A conference paper has both the conference's name and the title of its proceedings.
  const name = kind === "conference" && outlet ? paper.venue : !isIssuedByOutlet && outlet;
  const range = paper.pages?.match(/^([\p{L}\p{N}_]+)[-–]+([\p{L}\p{N}_]+)$/u);
  const thesisType = Object.hasOwn(thesisTypes, paper.entryType) && thesisTypes[paper.entryType];
  const fields = [
    ["TY", workTypes[kind].ris],
    ["ID", keyOf(paper)],
    ["TI", paper.title],
    ...nameLines("AU", citedAuthors(paper)),
    ...nameLines(kind === "book" ? "A3" : "A2", paper.editors),
    ["T2", name],
    ["C3", kind === "conference" && outlet !== name && outlet],
    ["T3", paper.bookSeries !== name && paper.bookSeries],
    ["PY", paper.year],
    ["DA", date.length > 1 && date.join("/")],
    ["VL", paper.volume],
    ["IS", paper.issue],
    ["SP", range?.[1] ?? paper.pages],
    ["EP", range?.[2]],
    ["PB", (isIssuedByOutlet && outlet) || paper.publisher || paper.issuingBody],
    ["CY", paper.publisherPlace],
    ["ET", paper.bookEdition],
    ["SE", paper.bookChapter],
    ["SN", paper.bookIsbn],
    ["DO", paper.doi],
    ["M3", paper.workType || thesisType || paper.status || (kind === "preprint" && "Preprint")],
    ...paper.links.filter(({ url }) => isOnWeb(url)).map((link) => [link.kind === "pdf" ? "L1" : "UR", link.url]),
    ...paper.keywords.map((keyword) => ["KW", keyword]),
    ["AB", paper.abstract],
    ["N1", remarks(paper)],
  ];
  // A value stays on one line, or its next line could pass for a tag.
  const lines = fields.map(([tag, value]) => (value ? `${tag}  - ${`${value}`.replace(/\s+/g, " ")}\r\n` : ""));
  return `${lines.join("")}ER  - \r\n\r\n`;
}
