/** The query language: words, "phrases", -exclusion, OR and field: prefixes. */

import { isUnspaced, tokenize } from "./tokens.js";

/**
 * @typedef {object} Term
 * @property {string} field "" for anywhere.
 * @property {string} text As typed, without the prefix.
 * @property {string[][]} pieces All must match. A piece of several words is a phrase.
 * @property {boolean} exact
 * @property {boolean} excluded
 */

/** @typedef {Term[][]} Query Each clause must match, through any one of its terms. */

const TEXT_FIELDS = ["", "author", "title"];
const TERM = /(-)?(?:(author|title|venue|topic|category|status|year):\s*)?(?:["“”„]([^"“”]*)["“”]?|(\S+))/gi;
const MOST_WORDS = 64;

/**
 * Group words that were typed without a space. GPT-4 and 图像 hold together; few-shot is the same as few shot.
 * @param {string[]} words
 */
function piecesOf(words) {
  /** @type {string[][]} */
  const pieces = [];
  words.forEach((word, at) => {
    const holds = at && (/^[\d+]/.test(word) || (isUnspaced(word) && isUnspaced(words[at - 1])));
    if (holds) pieces[pieces.length - 1].push(word);
    else pieces.push([word]);
  });
  return pieces;
}

/** @param {string} text Outside quotes, "a NOT b" is "a -b", and "a AND b" is "a b". */
function withMinusForNot(text) {
  return text.replace(/["“„][^"“”]*["“”]?| (?:AND )?NOT +(?=\S)| AND(?= )/g, (found) => {
    const isQuotation = found[0] !== " ";
    if (isQuotation) return found;
    return found.includes("NOT") ? " -" : "";
  });
}

/**
 * Whether a term asks for one of a paper's labels, and not for words of its text.
 * @param {Term} term
 */
export function isLabel({ field }) {
  return !TEXT_FIELDS.includes(field);
}

/** @param {Term[]} clause */
export function isPlain([term, other]) {
  return !(other || term.field || term.exact || term.excluded);
}

/**
 * @param {string} text
 * @returns {Query}
 */
export function parseQuery(text) {
  /** @type {Query} */
  const clauses = [];
  let joinsLast = false;
  let room = MOST_WORDS;
  for (const [written, minus, field = "", quoted, bare] of withMinusForNot(text).matchAll(TERM)) {
    if (written === "OR" && clauses.length) {
      joinsLast = true;
      continue;
    }
    const words = tokenize(quoted ?? bare).slice(0, room);
    if (!words.length) continue;
    room -= words.length;
    const exact = quoted !== undefined;
    const pieces = exact || (minus && words.length > 1) ? [words] : piecesOf(words);
    const term = { field: field.toLowerCase(), text: quoted ?? bare, pieces, exact, excluded: Boolean(minus) };
    if (joinsLast) clauses[clauses.length - 1].push(term);
    else clauses.push([term]);
    joinsLast = false;
  }
  // Neighbouring words become one term, in which the long form of an acronym can be seen.
  return clauses.reduce((/** @type {Query} */ merged, clause) => {
    const last = merged[merged.length - 1];
    if (last && isPlain(last) && isPlain(clause)) last[0].pieces.push(...clause[0].pieces);
    else merged.push(clause);
    return merged;
  }, []);
}

/**
 * A query for all of these words, with no operators.
 * @param {string[]} words
 * @returns {Query}
 */
export function wordsQuery(words, field = "") {
  const pieces = words.slice(0, MOST_WORDS).map((word) => [word]);
  return [[{ field, text: "", pieces, exact: false, excluded: false }]];
}
