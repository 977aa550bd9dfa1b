/** Finding papers by an acronym of the vocabulary, when the query spells it out. */

import { papersOf } from "../data/table.js";
import { formsOf, matchAny, scoreForms } from "./match.js";

/** @import { Index } from "../data/index.js" */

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
