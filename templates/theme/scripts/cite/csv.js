/** CSV, safe to open in a spreadsheet. */

import { LINK_FIELDS, urlsByField } from "./citation.js";

/** @import { Cited } from "./citation.js" */

const CSV_COLUMNS = [
  ..."id title title_derived authors venue year status kind topics keywords".split(" "),
  ..."doi arxiv volume issue pages publisher url".split(" "),
  ...Object.values(LINK_FIELDS),
  "abstract",
];
// Apostrophes already in front get one more, so that a reader can always take exactly one off.
const SPREADSHEET_FORMULA = /^'*([\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** @param {unknown} value */
function csvCell(value) {
  const text = [value ?? ""].flat().join("; ");
  return text && `"${SPREADSHEET_FORMULA.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;
}

/** @param {Cited[]} papers */
export function csvTable(papers) {
  const columns = papers.some((paper) => "myNote" in paper) ? [...CSV_COLUMNS, "my_note"] : CSV_COLUMNS;
  const rows = papers.map((paper) => {
    /** @type {Record<string, unknown>} */
    const values = { ...paper, title_derived: paper.titleDerived, my_note: paper.myNote, links: "" };
    Object.assign(values, urlsByField(paper), { authors: paper.authors.map((name) => name.text) });
    return columns.map((column) => csvCell(values[column]));
  });
  // Excel needs the byte order mark to read the file as UTF-8.
  return `\ufeff${[columns, ...rows].join("\r\n")}\r\n`;
}
