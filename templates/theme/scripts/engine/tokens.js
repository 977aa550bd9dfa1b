/** Text into words, exactly as generator/search/tokens.py does it. */

const { foldedLetters, greekLetters, unspaced, nameSuffixes } = PROVIDED.tables.words;

// Scripts without spaces: each character is a word, and a query's characters must stand together.
const UNSPACED = `[${unspaced}]`;
const SPACED = `(?:(?!${UNSPACED})[\\p{L}\\p{N}])`;
const LANGUAGE_NAME = String.raw`[a-z](?:\+\+|[#*](?!\*))(?![a-z])`;
const BEFORE_NUMBER = "[a-z]{2,40}(?=[0-9]{1,9}[a-z]?(?![a-z0-9]))";
const WORD = new RegExp(`${LANGUAGE_NAME}|${BEFORE_NUMBER}|${SPACED}{1,40}|${UNSPACED}|\\+\\+`, "gu");
const WRITTEN_WORD = new RegExp(`${UNSPACED}|${LANGUAGE_NAME}|(?:${SPACED}|\\p{M})+|\\+\\+`, "giu");
const LONE_GREEK_LETTER = /(?<![α-ω])[α-ω](?![α-ω])/g;
const STARTS_UNSPACED = new RegExp(`^${UNSPACED}`, "u");

/**
 * Lower case without accents.
 * @param {string} text
 */
export function fold(text) {
  const bare = text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "");
  return bare.replace(/[^ -~]/g, (letter) => foldedLetters[letter] ?? letter).normalize("NFC");
}

/** @param {string} text */
export function tokenize(text) {
  const folded = fold(text).replaceAll("ς", "σ");
  return [...(folded.replace(LONE_GREEK_LETTER, (letter) => greekLetters[letter]).match(WORD) ?? [])];
}

/**
 * The words of a text, with where each was written.
 * @param {string} text
 */
export function wordSpans(text) {
  const spans = [];
  for (const { 0: written, index: start } of text.matchAll(WRITTEN_WORD)) {
    const words = /^[A-Za-z]{1,40}$/.test(written) ? [written.toLowerCase()] : tokenize(written);
    for (const word of words) spans.push({ word, start, end: start + written.length });
  }
  return spans;
}

/** @param {string} word */
export function isUnspaced(word) {
  return STARTS_UNSPACED.test(word);
}

/**
 * The same with or without accents, dots and typography.
 * @param {string} name
 */
export function nameWords(name) {
  const plain = fold(name).replace(/[\u2010-\u2015]/g, "-").replaceAll("’", "'");
  return plain.split(/[\s.,]+/).filter((part) => part && part !== "-");
}

/**
 * What a name is looked up by: its last word first.
 * @param {string} name
 */
export function nameKey(name) {
  const parts = nameWords(name);
  const suffix = parts.length > 2 && nameSuffixes.includes(parts[parts.length - 1]) ? parts.splice(-1) : [];
  return [...parts.splice(-1), ...parts, ...suffix].join(" ");
}
