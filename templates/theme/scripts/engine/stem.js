/**
 * Words into stems. British spellings become American, and then the Snowball English rules, version 3.1, apply. The
 * stems must agree with PyStemmer's, which built the index.
 */

const RULES = PROVIDED.tables.words.spellingRules.map(([pattern, american]) => ({
  pattern: new RegExp(pattern),
  american,
}));

/** @param {string} word */
export function american(word) {
  return RULES.reduce((result, rule) => result.replace(rule.pattern, rule.american), word);
}

/** @param {string} list Entries like "ending:replacement". */
const pairs = (list) => new Map(list.split(" ").map((pair) => [pair.split(":")[0], pair.split(":")[1] ?? ""]));

const IRREGULAR = pairs(
  "skis:ski skies:sky idly:idl gently:gentl ugly:ugli early:earli only:onli singly:singl sky:sky news:news " +
    "howe:howe atlas:atlas cosmos:cosmos bias:bias andes:andes",
);
const DERIVED = pairs(
  "tional:tion enci:ence anci:ance abli:able entli:ent izer:ize ization:ize ational:ate ation:ate ator:ate alism:al " +
    "aliti:al alli:al fulness:ful ousli:ous ousness:ous iveness:ive iviti:ive biliti:ble bli:ble ogist:og ogi:og " +
    "fulli:ful lessli:less li",
);
const QUALITIES = pairs("tional:tion ational:ate alize:al icate:ic iciti:ic ical:ic ful ness ative");
const RESIDUES = pairs("al ance ence er ic able ible ant ement ment ent ism ate iti ous ive ize ion");
/** @type {Record<string, RegExp>} */
const ONLY_AFTER = { li: /[cdeghkmnrt]$/, ogi: /l$/, ion: /[st]$/ };

const FIRST_SYLLABLE = /^(?:gener|commun|arsen|past|univers|later|emerg|organ|inter)|[aeiouy][^aeiouy]/;
const SHORT_SYLLABLE = /(?:[^aeiouy][aeiouy][^aeiouywxY]|^[aeiouy][^aeiouy]|past)$/;
const PLURAL_ACRONYM = /^[b-df-hj-np-tv-z]{2,}u?(?<!s)s$/;

/**
 * @param {string} word
 * @param {RegExp} syllable
 * @param {number} from
 */
function endOf(word, syllable, from) {
  const found = syllable.exec(word.slice(from));
  return found ? from + found.index + found[0].length : word.length;
}

/** @param {string} word */
function withoutPlural(word) {
  if (word.endsWith("sses")) return word.slice(0, -2);
  if (/ie[ds]$/.test(word)) return word.slice(0, word.length > 4 ? -2 : -1);
  return /[aeiouy].*[^us]s$/.test(word) ? word.slice(0, -1) : word;
}

/**
 * @param {string} word
 * @param {number} firstRegion
 */
function withoutTense(word, firstRegion) {
  const [, base, ending] = /^(.*?)(eed|ed|ing)(?:ly)?$/.exec(word) ?? [];
  if (ending === "eed") return base.length >= firstRegion && !/^(proc|exc|succ)$/.test(base) ? `${base}ee` : word;
  if (/^[^aeiouy]ying$/.test(word)) return `${word[0]}ie`;
  if (!ending || !/[aeiouy]/.test(base) || /^(inn|out|cann|herr|earr|even)ing$/.test(word)) return word;
  if (/([bdfgmnprt])\1$/.test(base)) return /^[aeo]..$/.test(base) ? base : base.slice(0, -1);
  return /(at|bl|iz)$/.test(base) || (base.length === firstRegion && SHORT_SYLLABLE.test(base)) ? `${base}e` : base;
}

/**
 * Replace the longest listed ending, if it lies in the region.
 * @param {string} word
 * @param {Map<string, string>} endings
 * @param {(ending: string) => number} regionFor
 */
function replaceEnding(word, endings, regionFor) {
  for (let at = Math.max(0, word.length - 7); at < word.length; at++) {
    const ending = word.slice(at);
    if (!endings.has(ending)) continue;
    const base = word.slice(0, at);
    return at >= regionFor(ending) && (ONLY_AFTER[ending]?.test(base) ?? true) ? base + endings.get(ending) : word;
  }
  return word;
}

/** @type {Map<string, string>} */
const known = new Map();

/** @param {string} word A word from tokenize(). */
export function stem(word) {
  if (!known.has(word)) known.set(word, applyRules(word));
  return String(known.get(word));
}

/** @param {string} word */
function applyRules(word) {
  if (!/^[a-z]{3,}$/.test(word)) return word;
  if (PLURAL_ACRONYM.test(word)) return word.slice(0, -1);
  if (IRREGULAR.has(word)) return String(IRREGULAR.get(word));
  // Y stands for a y that is a consonant.
  let rest = american(word).replace(/(^|[aeiouy])y/g, "$1Y");
  const first = endOf(rest, FIRST_SYLLABLE, 0);
  const second = endOf(rest, /[aeiouy][^aeiouy]/, first);
  rest = withoutTense(withoutPlural(rest), first).replace(/(.[^aeiouy])[yY]$/, "$1i");
  rest = replaceEnding(rest, DERIVED, () => first);
  rest = replaceEnding(rest, QUALITIES, (ending) => (ending === "ative" ? second : first));
  rest = replaceEnding(rest, RESIDUES, () => second);
  const base = rest.slice(0, -1);
  const isLooseE = rest.endsWith("e") && base.length >= (SHORT_SYLLABLE.test(base) ? second : first);
  return (isLooseE || (rest.endsWith("ll") && base.length >= second) ? base : rest).replaceAll("Y", "y");
}
