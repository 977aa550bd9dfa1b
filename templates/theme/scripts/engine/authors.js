/** Authors' names from the index. The table `authors` finds a name by its text, and `families` is the A–Z. */

import { nameKey } from "./tokens.js";

/** @import { Index } from "../data/index.js" */
/** @import { Entry } from "../data/table.js" */

/**
 * The name as written. It is not stored where the filed name gives it.
 * @param {Entry} entry
 */
export function nameIn({ key }) {
  const [filed, written] = key.split("\t");
  return written || filed.replace(/^(\S+) (.*)/, "$2 $1").replace(/(?<![a-z])[a-z]/g, (first) => first.toUpperCase());
}

/**
 * Spellings that differ only in accents or capitals are one author, shown in the commonest.
 * @param {Entry[]} entries
 */
export function authorsIn(entries) {
  /** @type {Map<string, {commonest: Entry, count: number}>} */
  const authors = new Map();
  for (const entry of entries) {
    const [filed] = entry.key.split("\t");
    const { commonest = entry, count = 0 } = authors.get(filed) ?? {};
    authors.set(filed, { commonest: entry.count > commonest.count ? entry : commonest, count: count + entry.count });
  }
  return [...authors].map(([filed, { commonest, count }]) => ({ filed, name: nameIn(commonest), count }));
}

/**
 * Names that differ from one only in middle names, and so may be the same person's.
 * @param {Index} index
 * @param {string} name
 */
export async function similarNames(index, name) {
  const own = nameKey(name);
  const outer = own.split(" ", 2).join(" ");
  const authors = own.includes(" ") ? authorsIn(await index.tables.authors.between(`${outer}\t`, `${outer}!`)) : [];
  return authors.filter(({ filed }) => filed !== own).map((author) => author.name);
}
