/** The interface text in the site's language, from templates/locales/. */

/** @type {Intl.NumberFormat | undefined} */
let numberFormat;
/** @type {Record<string, Intl.PluralRules>} */
const pluralRules = {};

/**
 * A language as Intl accepts it, or English if the owner wrote it in a way that Intl refuses.
 * @param {string} language
 */
export function validLocale(language) {
  try {
    return Intl.getCanonicalLocales(language);
  } catch {
    return ["en"];
  }
}

/**
 * A number as the language writes it. Whole numbers avoid Intl.NumberFormat, whose first use in a page takes
 * longer than a search.
 * @param {number} value
 */
export function formatNumber(value) {
  const { thousands } = PROVIDED;
  if (thousands && /^\d+$/.test(String(value))) return String(value).replace(/\B(?=(\d{3})+$)/g, thousands);
  numberFormat ??= new Intl.NumberFormat(validLocale(PROVIDED.language), { maximumFractionDigits: 20 });
  return numberFormat.format(value);
}

/**
 * Items joined as in "a, b and c".
 * @template {Node | string} Item
 * @param {Item[]} items
 * @returns {(Item | string)[]}
 */
export function joinList(items) {
  const parts = new Intl.ListFormat(validLocale(PROVIDED.language)).formatToParts(items.map((_, at) => String(at)));
  return parts.map(({ type, value }) => (type === "element" ? items[Number(value)] : value));
}

/** @param {string} key */
export function hasString(key) {
  return Object.hasOwn(PROVIDED.strings, key);
}

/**
 * A string whose placeholders may be elements, as the children for one. `count` chooses the plural form.
 * @param {string} key
 * @param {Record<string, Node | string | number | (Node | string)[]>} values Numbers go through `formatNumber`.
 * @returns {(Node | string)[]}
 */
export function phrase(key, values) {
  if (!hasString(key)) throw new Error(`no string has the key ${key}`);
  let message = PROVIDED.strings[key];
  if (typeof message !== "string") {
    const rules = (pluralRules[message.language] ??= new Intl.PluralRules(validLocale(message.language)));
    message = message[rules.select(Number(values.count))] ?? message.other;
  }
  return message.split(/\{([^{}]*)\}/).flatMap((part, at) => {
    const value = at % 2 ? values[part] : part;
    return typeof value === "number" ? formatNumber(value) : value || [];
  });
}

/**
 * A string as plain text. `count` chooses the plural form.
 * @param {string} key
 * @param {Record<string, string | number>} [values] Numbers go through `formatNumber`, so give a year as text.
 */
export function t(key, values = {}) {
  return phrase(key, values).join("");
}
