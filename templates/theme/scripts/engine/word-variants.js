/**
 * Other ways in which a paper may write the query's words: as an acronym, joined into one word, or split in two. The
 * index itself leads from a joined word to its halves, if any paper has it joined.
 */

import { papersOf } from "../data/table.js";
import { CLOSE_FORM, formsOf, lesserCode, matchAny, onlyWritten, scoreForms, scorePhrase } from "./match.js";
import { stem } from "./stem.js";
import { isUnspaced } from "./tokens.js";

/** @import { Index } from "../data/index.js" */
/** @import { Form } from "./match.js" */

const MOST_WORDS = 8;

/** @typedef {{words: string[], long: string, length: number}} Acronyms With their long form's stems, and how many. */

/**
 * The acronyms for the longest run at the start of some stems.
 * @param {Index} index
 * @param {string[]} stems
 * @returns {Acronyms | undefined}
 */
export function acronymsFor(index, stems) {
  for (let length = Math.min(stems.length, MOST_WORDS); length; length--) {
    const long = stems.slice(0, length).join(" ");
    const words = index.manifest.synonyms.filter((pair) => pair[1] === long).map(([short]) => short);
    if (words.length) return { words, long, length };
  }
  return undefined;
}

/**
 * @param {Index} index
 * @param {Acronyms} acronyms
 * @param {string} field
 */
export async function scoreAcronyms(index, { words, long }, field) {
  const alternatives = words.map(async (word) => {
    const forms = await formsOf(index, word);
    const meant = forms.filter((form) => (form.isImplied ? form.word === long : form.share > 0.5));
    const scores = scoreForms(index, meant, field || "text");
    // SSL in a paper that spells out "semi-supervised learning" does not mean self-supervised learning.
    const others = forms.filter((form) => form.isImplied && form.word !== long);
    for (const form of others) for (const paper of papersOf(form)) scores[paper] = 0;
    return scores;
  });
  return matchAny(await Promise.all(alternatives));
}

const LINKING_WORD = /^(to|of|and)(.{2,})/; // As in "texttoimage".

/**
 * The words that a piece makes with the one before or after it. "FlashAttention" counts as both of its halves.
 * @param {Index} index
 * @param {string[][]} pieces
 * @param {string[]} piece
 */
export async function joinedForms(index, pieces, piece) {
  const at = pieces.indexOf(piece);
  /** @param {string[] | undefined} half */
  const canJoin = (half) => half?.length === 1 && !index.stopWords.has(half[0]) && !isUnspaced(half[0]);
  const pairs = [[pieces[at - 1], piece], [piece, pieces[at + 1]]].filter((pair) => pair.every(canJoin));
  const forms = (await Promise.all(pairs.map((pair) => formsOf(index, pair.join(""))))).flat();
  // "learn ing" is no compound, and has the word's own forms.
  const isOther = (/** @type {Form} */ form) => !form.isImplied && !form.key.startsWith(`${stem(piece[0])} `);
  return forms.filter(isOther).map((form) => ({ ...form, share: form.share * CLOSE_FORM }));
}

/**
 * The ways to cut a word into words that the collection has.
 * @param {Index} index
 * @param {string} word
 */
async function divisionsOf({ tables: { spellings } }, word) {
  const beginnings = (await spellings.between(word[0], word)).filter(({ key }) => word.startsWith(key));
  const divisions = beginnings.flatMap(({ key }) => {
    const rest = word.slice(key.length);
    const linked = LINKING_WORD.exec(rest)?.slice(1);
    return rest.length < 2 ? [] : [[key, rest], ...(linked ? [[key, ...linked]] : [])];
  });
  const endings = await Promise.all(divisions.map((words) => spellings.get(words[words.length - 1])));
  return divisions.filter((_, at) => endings[at]);
}

/**
 * For a word that no paper has: the phrases that spell it, each as a form that the index might have held.
 * @param {Index} index
 * @param {string} word
 * @returns {Promise<Form[]>}
 */
export async function dividedForms(index, word) {
  if (!/^[a-z]{4,}$/.test(word)) return [];
  const forms = (await divisionsOf(index, word)).map(async (words) => {
    const written = await Promise.all(words.map(async (each) => onlyWritten(await formsOf(index, each), each)));
    const scores = await scorePhrase(index, written, "");
    const [first, last] = [written[0][0], written[written.length - 1][0]].map((form) => {
      const rows = Array.from(papersOf(form), (paper, at) => ({ paper, code: form.columns[1][at] }));
      return rows.filter(({ paper }) => scores[paper]);
    });
    const gaps = Uint32Array.from(first, ({ paper }, at) => paper - (first[at - 1]?.paper ?? 0));
    const codes = Uint32Array.from(first, ({ code }, at) => lesserCode(code, last[at].code));
    const stems = words.map(stem).join(" ");
    return { key: stems, word: stems, count: gaps.length, columns: [gaps, codes], isImplied: true, share: 1 };
  });
  return (await Promise.all(forms)).filter((form) => form.count);
}
