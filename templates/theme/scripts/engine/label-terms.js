/** The prefixes venue:, year:, status:, topic: and category:, which match a paper's labels and not its text. */

import { maskFor } from "./filtering.js";
import { stem } from "./stem.js";
import { tokenize } from "./tokens.js";

/** @import { Group, Index } from "../data/index.js" */
/** @import { Term } from "./query.js" */

/** Enough to count as a match, and too little to change the order. */
export const BARE_MATCH = 1e-6;

/**
 * The names that hold all of some words: whole if any name does, and otherwise as the start of its words.
 * @param {Index} index
 * @param {string[]} names
 * @param {string[]} words
 */
export function namesMatching(index, names, words) {
  const stems = words.map(stem);
  const longForms = index.manifest.synonyms.filter(([short]) => stem(short) === stems.join(""));
  const readings = [stems, ...longForms.map(([, long]) => long.split(" "))];
  const whole = names.filter((name) => {
    const own = tokenize(name).map(stem);
    return readings.some((reading) => reading.every((part) => own.includes(part)));
  });
  return whole.length ? whole : names.filter((name) => beginsWords(name, words));
}

/**
 * @param {string} name
 * @param {string[]} beginnings
 */
export function beginsWords(name, beginnings) {
  const own = tokenize(name);
  return beginnings.every((beginning) => own.some((word) => word.startsWith(beginning)));
}

/**
 * A test for 2024, 2020-2024, 2020.., ..2020, >2020, <=2020 and the like.
 * @param {string} text
 * @returns {(year: number) => boolean}
 */
function yearTest(text) {
  const [, sign, orEqual, bound] = /^([<>])(=?)(\d+)$/.exec(text) ?? [];
  if (sign) return (year) => (year === Number(bound) ? Boolean(orEqual) : year > Number(bound) === (sign === ">"));
  const [from, to = from] = text.replace(/[,;]$/, "").split(/\.\.|[-–]/);
  return (year) => year >= Number(from) && year <= Number(to || Infinity);
}

/**
 * @param {Index} index
 * @param {Term} term
 */
export async function scoreLabel(index, { field, text, pieces }) {
  const scores = new Float32Array(index.size);
  /** @param {(group: Group) => unknown} test */
  function markGroups(test) {
    for (const { start, end } of index.groups.filter(test)) scores.fill(BARE_MATCH, start, end);
  }
  if (field === "year") {
    const isWanted = yearTest(text);
    markGroups(({ values: { year } }) => year && isWanted(Number(year)));
  } else if (field === "venue" || field === "status") {
    /** @param {Group} group */
    const label = ({ values: { venue, year, status } }) => (field === "venue" ? `${venue} ${year}` : status);
    const wanted = new Set(namesMatching(index, [...new Set(index.groups.map(label))], pieces.flat()));
    markGroups((group) => wanted.has(label(group)));
  } else {
    const facet = index.facets.find(({ name }) => name === field);
    if (!facet?.totals) return scores;
    const names = namesMatching(index, facet.totals.map(([name]) => name), pieces.flat());
    const named = names.filter((name) => String(tokenize(name)) === String(pieces.flat()));
    const mask = await maskFor(index, facet, named.length ? named : names);
    mask.forEach((bit, paper) => (scores[paper] = bit * BARE_MATCH));
  }
  return scores;
}
