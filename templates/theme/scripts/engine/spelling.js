/** Completing and correcting words from the collection's own vocabulary. */

/** @import { Index } from "../data/index.js" */

const COMMON = " "; // The prefix under which the commonest words stand again.
const MOST_CORRECTIONS = 4;

/**
 * The commonest words that begin with a prefix.
 * @param {Index} index
 * @param {string} prefix
 */
export async function completionsOf(index, prefix) {
  const entries = await index.tables.spellings.startingWith(prefix.length > 1 ? prefix : COMMON + prefix);
  const words = entries.sort((a, b) => b.count - a.count).map(({ key, count }) => ({ word: key.trim(), count }));
  return words.filter(({ word }) => word !== prefix && !index.stopWords.has(word)).slice(0, prefix.length > 3 ? 20 : 8);
}

/**
 * How many letters must be added, dropped, changed or swapped to turn one word into the other.
 * Any number over the limit means "too many".
 * @param {string} a
 * @param {string} b
 * @param {number} limit
 * @returns {number}
 */
export function editDistance(a, b, limit) {
  if (a === b) return 0;
  if (!limit || Math.abs(a.length - b.length) > limit) return limit + 1;
  let at = 0;
  while (a[at] === b[at]) at++;
  const skips = [[1, 1], [1, 0], [0, 1]];
  if (a[at] === b[at + 1] && a[at + 1] === b[at]) skips.push([2, 2]);
  return 1 + Math.min(...skips.map(([x, y]) => editDistance(a.slice(at + x), b.slice(at + y), limit - 1)));
}

/**
 * The words that a misspelt one most likely stands for, best first.
 * @param {Index} index
 * @param {string} typed
 * @param {boolean} mayBeUnfinished
 */
export async function correctionsOf(index, typed, mayBeUnfinished) {
  if (typed.length < 4 || !/^\p{L}+$/u.test(typed)) return [];
  const limit = typed.length > 7 ? 2 : 1;
  /** @type {Map<string, {word: string, count: number, distance: number}>} */
  const found = new Map();
  // First letters are seldom wrong, so the other lists are loaded only if that one has nothing close.
  for (const prefixes of [[typed[0]], [COMMON, typed[1] + typed[0], typed.slice(1, 3)]]) {
    const lists = await Promise.all(prefixes.map((prefix) => index.tables.spellings.startingWith(prefix)));
    for (const { key, count } of lists.flat()) {
      const word = key.trim();
      const distance = editDistance(typed, word, limit);
      if (distance && distance <= limit) found.set(word, { word, count, distance });
      else if (mayBeUnfinished && typed.length > 4 && editDistance(typed, word.slice(0, typed.length), 1) === 1) {
        found.set(word, { word, count, distance: 3 });
      }
    }
    if ([...found.values()].some(({ distance }) => distance === 1)) break;
  }
  return [...found.values()].sort((a, b) => a.distance - b.distance || b.count - a.count).slice(0, MOST_CORRECTIONS);
}
