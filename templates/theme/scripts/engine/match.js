/** Scoring one word or one phrase against every paper. A score of 0 means no match. */

import { papersOf } from "../data/table.js";
import { american, stem } from "./stem.js";

/** @import { Index } from "../data/index.js" */
/** @import { Entry } from "../data/table.js" */

// generator/search/ gives each word of a paper a code. From the lowest bits up, it holds the level of the word's
// weight, whether the word is in an author's name, and the title's length if the word is in the title.
const LEVELS = 16;
const NAME_BIT = 16;
const TITLE_LENGTH_SHIFT = 5;
const WEIGHTS = Array.from({ length: LEVELS }, (_, level) => 0.4 * 2 ** (level / 2.5));
const FIELDS = ["", "title", "author"];
const IMPLIED = "~";

const SATURATION = 1.5; // BM25's k1
export const CLOSE_FORM = 0.85;

/**
 * One spelling of a word, and how much it counts towards the word that was asked for.
 * @typedef {Entry & {word: string, isImplied: boolean, share: number}} Form
 */

/**
 * Every form with the same stem as a word. The word itself counts most, in either spelling, then its plural and its
 * long form.
 * @param {Index} index
 * @param {string} asked
 * @returns {Promise<Form[]>}
 */
export async function formsOf(index, asked) {
  const meant = american(asked);
  /** @param {string} word */
  const singular = (word) => word.replace(/ies$/, "y").replace(/s$/, "");
  return (await formsUnder(index, `${stem(asked)} `)).map((form) => {
    const word = american(form.word);
    const isClose = form.isImplied || singular(word) === singular(meant);
    return word === meant && !form.isImplied ? form : { ...form, share: isClose ? CLOSE_FORM : 0.3 };
  });
}

/**
 * @param {Index} index
 * @param {string} prefix Of keys, which are a stem, a space and a word.
 * @returns {Promise<Form[]>}
 */
export async function formsUnder(index, prefix) {
  return (await index.tables.words.startingWith(prefix)).map((entry) => {
    const word = entry.key.slice(entry.key.indexOf(" ") + 1);
    return { ...entry, word: word.replace(IMPLIED, ""), isImplied: word[0] === IMPLIED, share: 1 };
  });
}

/**
 * @param {Form[]} forms
 * @param {string} word
 */
export function onlyWritten(forms, word) {
  return forms.filter((form) => form.word === word && !form.isImplied);
}

/**
 * The code for two words together: the lower weight, and in the title only if both are.
 * @param {number} a
 * @param {number} b
 */
export function lesserCode(a, b) {
  const fields = Math.min(a, b) - (Math.min(a, b) % LEVELS);
  return fields + Math.min(a % LEVELS, b % LEVELS);
}

/** How much of each paper's title a query's words account for. */
export class TitleCover {
  /** @param {number} size */
  constructor(size) {
    this.found = new Float32Array(size);
    this.length = new Uint8Array(size);
    /** @type {Set<string>} */
    this.words = new Set();
  }

  /**
   * @param {string} word
   * @param {Form[]} forms
   */
  add(word, forms) {
    if (this.words.has(word)) return;
    this.words.add(word);
    const best = new Map();
    for (const form of forms) {
      papersOf(form).forEach((paper, at) => {
        const length = form.columns[1][at] >> TITLE_LENGTH_SHIFT;
        if (!length) return;
        this.length[paper] = length;
        best.set(paper, Math.max(form.share, best.get(paper) ?? 0));
      });
    }
    for (const [paper, share] of best) this.found[paper] += share;
  }

  /** @param {number} paper */
  share(paper) {
    return Math.min(1, this.found[paper] / (this.length[paper] || 1));
  }

  /**
   * Whether the title has the query's words and no others.
   * @param {number} paper
   */
  isWhole(paper) {
    return this.found[paper] >= Math.max(this.length[paper], this.words.size, 1);
  }
}

/**
 * Whether a word's code puts it in a field.
 * @param {number} code
 * @param {string} field "title", "author" or "text".
 */
function isInField(code, field) {
  if (field === "title") return code >> TITLE_LENGTH_SHIFT > 0;
  const isInName = Boolean(code & NAME_BIT);
  return isInName === (field === "author");
}

/**
 * BM25 for a word, over all its forms.
 * @param {Index} index
 * @param {Form[]} forms
 * @param {string} field "title", "author", "text" for anything but a name, or "" for anywhere.
 */
export function scoreForms(index, forms, field) {
  const scores = new Float32Array(index.size);
  const found = [];
  for (const { columns: [gaps, codes], share } of forms) {
    for (let at = 0, paper = 0; at < gaps.length; at++) {
      paper += gaps[at];
      const code = codes[at];
      if (field && !isInField(code, field)) continue;
      if (!scores[paper]) found.push(paper);
      scores[paper] += WEIGHTS[code % LEVELS] * share;
    }
  }
  const rarity = Math.log(1 + (index.size - found.length + 0.5) / (found.length + 0.5));
  for (const paper of found) scores[paper] = (rarity * scores[paper] * (SATURATION + 1)) / (scores[paper] + SATURATION);
  return scores;
}

/**
 * Papers that match all the parts, with the sum of their scores.
 * @param {Float32Array[]} parts
 */
export function matchAll([first, ...others]) {
  for (const part of others) {
    for (let paper = 0; paper < first.length; paper++) first[paper] &&= part[paper] && first[paper] + part[paper];
  }
  return first;
}

/**
 * Papers that match any part, with their best score.
 * @param {Float32Array[]} parts
 */
export function matchAny([first, ...others]) {
  for (const part of others) {
    for (let paper = 0; paper < first.length; paper++) first[paper] = Math.max(first[paper], part[paper]);
  }
  return first;
}

/**
 * Papers in which some words stand together, in order.
 * @param {Index} index
 * @param {Form[][]} words The written form of each, if the index has it.
 * @param {string} field
 */
export async function scorePhrase(index, words, field) {
  const scores = matchAll(words.map((forms) => scoreForms(index, forms, field)));
  if (words.length < 2 || !scores.some(Boolean)) return scores;
  const entries = await Promise.all(words.map(([form]) => index.tables.places.get(form.key)));
  const wanted = FIELDS.indexOf(field);
  /** Where the phrase may begin, as position × papers + paper. @type {Set<number> | undefined} */
  let starts;
  entries.forEach((entry, offset) => {
    const [gaps, marks] = /** @type {Entry} */ (entry).columns;
    const papers = papersOf(words[offset][0]);
    const kept = new Set();
    for (let at = 0, row = -1, position = 0; at < gaps.length; at++) {
      if (marks[at] & 1) [row, position] = [row + 1, 0];
      position += gaps[at];
      if (!scores[papers[row]] || (field && marks[at] >> 1 !== wanted) || position < offset) continue;
      const start = (position - offset) * index.size + papers[row];
      if (!starts || starts.has(start)) kept.add(start);
    }
    starts = kept;
  });
  const matched = new Float32Array(index.size);
  for (const start of starts ?? []) matched[start % index.size] = scores[start % index.size];
  return matched;
}
