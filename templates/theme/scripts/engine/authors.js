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
 * The author who has just this name, as the site spells it.
 * @param {Index} index
 * @param {string} name
 */
export async function authorNamed(index, name) {
  const key = nameKey(name);
  return key ? authorsIn(await index.tables.authors.startingWith(`${key}\t`)).at(0)?.name : undefined;
}

/**
 * Names that may be the same person's: they differ from one in middle names, hyphens or a spelt-out umlaut.
 * @param {Index} index
 * @param {string} name
 */
export async function similarNames({ tables: { authors, namesakes } }, name) {
  const own = nameKey(name);
  const outer = own.split(" ", 2).join(" ");
  const [near, respelt] = await Promise.all([
    own.includes(" ") ? authors.between(`${outer}\t`, `${outer}!`) : [],
    namesakes.startingWith(`${own}\t`),
  ]);
  const names = [...respelt.map(nameIn), ...authorsIn(near).map((author) => author.name)];
  const others = new Map(names.map((other) => [nameKey(other), other]));
  others.delete(own);
  return [...others.values()];
}
