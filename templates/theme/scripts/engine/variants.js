/** British spellings as American ones. */

const RULES = PROVIDED.tables.words.spellingRules.map(([pattern, american]) => ({
  pattern: new RegExp(pattern),
  american,
}));

/** @param {string} word */
export function american(word) {
  return RULES.reduce((result, rule) => result.replace(rule.pattern, rule.american), word);
}
