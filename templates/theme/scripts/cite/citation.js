/** What the formats need alike. It mirrors generator/exports/citation.py, and a test holds the two together. */

/** @typedef {import("../data/papers.js").Paper & {myNote?: string}} Cited With the reader's note, if any. */

const NAME_SUFFIX = /^([JS]r\.?|II|III|IV)$/;
const GROUP_WORDS =
  "and|Team|Group|Consortium|Collaboration|Committee|Institute|University|Laboratory|Organi[sz]ation" +
  "|Association|Society|Foundation|Project|Inc|Ltd";
const GROUP_NAME = new RegExp(`[,;&()]|(?<![\\p{L}\\p{N}_])(${GROUP_WORDS})(?![\\p{L}\\p{N}_])`, "u");

/** @type {Record<string, string>} */
export const LINK_FIELDS = {
  paper: "paper_url", pdf: "pdf", code: "code", project: "website", data: "data", video: "video", other: "links",
};

/** @type {Record<string, string[]>} For each kind of work: its BibTeX type, the field for its venue, its RIS type. */
const WORK_TYPES = {
  conference: ["inproceedings", "booktitle", "CPAPER"],
  journal: ["article", "journal", "JOUR"],
  preprint: ["misc", "howpublished", "UNPB"],
  book: ["book", "series", "BOOK"],
  chapter: ["incollection", "booktitle", "CHAP"],
  thesis: ["phdthesis", "school", "THES"],
  report: ["techreport", "institution", "RPRT"],
  other: ["misc", "howpublished", "GEN"],
};

/**
 * The family name starts at the first lower-case word, or is the last word. A group's name stays whole.
 * @param {string} name
 * @returns {string[]} Family name, given names and suffix.
 */
export function splitName(name) {
  const words = name.split(" ");
  const suffix = (words.length > 2 && NAME_SUFFIX.test(words[words.length - 1]) && words.pop()) || "";
  const last = words.length - 1;
  if (suffix) words[last] = words[last].replace(/,$/, "");
  if (!last || GROUP_NAME.test(words.join(" "))) return [name, "", ""];
  const isLowerCase = (/** @type {string} */ word) => word === word.toLowerCase() && word !== word.toUpperCase();
  const start = words.findIndex((word, at) => at === last || (at > 0 && isLowerCase(word)));
  return [words.slice(start).join(" "), words.slice(0, start).join(" "), suffix];
}

/** @param {Cited} paper */
export function workTypes({ kind, venue, arxiv, issue }) {
  if (kind) return WORK_TYPES[kind];
  if (venue === "arXiv" || (arxiv && !venue)) return WORK_TYPES.preprint;
  if (!venue) return WORK_TYPES.other;
  return issue ? WORK_TYPES.journal : WORK_TYPES.conference;
}

/** @param {Cited} paper */
export function caveats({ titleDerived, authors }) {
  const found = [titleDerived && "Title derived from the abstract", !authors.length && "Authors unknown"];
  return found.filter(Boolean).join(". ");
}

/**
 * Other tools expect one address in `url`. The rest may hold several, between spaces.
 * @param {Cited} paper
 */
export function urlsByField({ links }) {
  /** @type {Record<string, string>} */
  const found = {};
  for (const { url, kind } of links) {
    const field = kind === "paper" && !found.url ? "url" : LINK_FIELDS[kind];
    found[field] = found[field] ? `${found[field]} ${url}` : url;
  }
  return found;
}

/** @param {string} character An ASCII one. */
export function percentEncoded(character) {
  return `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
}
