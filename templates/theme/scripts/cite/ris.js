/** RIS, as Zotero, EndNote and Mendeley import it. */

import { caveats, splitName, workTypes } from "./citation.js";

/** @param {import("./citation.js").Cited} paper */
export function risEntry(paper) {
  const range = paper.pages?.match(/^([\p{L}\p{N}_]+)[-–]+([\p{L}\p{N}_]+)$/u);
  const fields = [
    ["TY", workTypes(paper)[2]],
    ["ID", paper.id],
    ["TI", paper.title],
    ...paper.authors.map((name) => ["AU", splitName(name.text).filter(Boolean).join(", ")]),
    ["T2", paper.venue],
    ["PY", paper.year],
    ["VL", paper.volume],
    ["IS", paper.issue],
    ["SP", range?.[1] ?? paper.pages],
    ["EP", range?.[2]],
    ["PB", paper.publisher],
    ["DO", paper.doi],
    ["M3", paper.status],
    ...paper.links.map(({ url, kind }) => [kind === "pdf" ? "L1" : "UR", url]),
    ...paper.keywords.map((keyword) => ["KW", keyword]),
    ["AB", paper.abstract],
    ["N1", caveats(paper)],
  ];
  // A value stays on one line, or its next line could pass for a tag.
  const lines = fields.map(([tag, value]) => (value ? `${tag}  - ${`${value}`.replace(/\s+/g, " ")}\r\n` : ""));
  return `${lines.join("")}ER  - \r\n\r\n`;
}
