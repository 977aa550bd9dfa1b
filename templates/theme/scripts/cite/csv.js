/** CSV, safe to open in a spreadsheet. It mirrors generator/exports/csv.py. */

import { asText, linkLabels, urlsByField } from "./citation.js";

/** @import { Field } from "../data/fields.js" */
/** @import { Cited } from "./citation.js" */

const { firstColumns, lastColumns, reservedHeadings } = PROVIDED.tables.csv;
// Text that a spreadsheet would run as a formula. It may follow apostrophes, so that reading always takes one off.
const SPREADSHEET_FORMULA = /^'*([\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** @param {string | undefined} text */
function csvCell(text) {
  return text ? `"${SPREADSHEET_FORMULA.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"` : "";
}

/** @param {Field[]} table */
function csvColumns(table) {
  /** @type {Map<string, Field | undefined>} */
  const columns = new Map(firstColumns.map((heading) => [heading, undefined]));
  const inOrder = table.toSorted((a, b) => lastColumns.indexOf(a.name) - lastColumns.indexOf(b.name));
  for (const field of inOrder) {
    if (field.exported === "never" || field.name === "links" || field.name === "related") continue;
    const isTaken = field.own && [...firstColumns, ...reservedHeadings].includes(field.name);
    columns.set(isTaken ? `fields.${field.name}` : field.name, field);
  }
  return columns;
}

/**
 * The parts of each name that could not be split again from its text alone, as JSON.
 * @param {Cited} paper
 */
function nameParts({ authors, editors }) {
  const parts = [...authors, ...editors]
    .filter((name) => !name.given || name.particle || name.suffix || name.script || name.family.includes(" "))
    .map(({ family, given, particle, suffix, script, isGroup }) => (
      { family, given, particle, suffix, script, is_group: isGroup }
    ));
  return parts.length ? JSON.stringify(parts, (_, value) => value || undefined) : "";
}

/** @param {Field} field @param {Cited} paper */
function cellText(field, paper) {
  const value = field.of(paper);
  const hasSeparator = field.type === "choices" && field.name !== "keywords" && /[;；|]/.test(value.join());
  return hasSeparator ? JSON.stringify(value) : asText(field, paper);
}

/** @param {Cited[]} papers At least one. */
export function csvTable(papers) {
  const columns = csvColumns(papers[0].table);
  if (papers.some((paper) => "myNote" in paper)) columns.set("my_note", undefined);
  const rows = papers.map((paper) => {
    const given = new Map(Object.entries({
      ...urlsByField(paper.links),
      title_derived: `${paper.titleDerived}`,
      topics: paper.topics.join("; "),
      link_labels: linkLabels(paper.links),
      name_parts: nameParts(paper),
      my_note: paper.myNote,
    }));
    return [...columns].map(([heading, field]) => csvCell(given.get(heading) || (field && cellText(field, paper))));
  });
  // Excel needs the byte order mark to read the file as UTF-8.
  return `\ufeff${[[...columns.keys()], ...rows].join("\r\n")}\r\n`;
}
