/** British spellings as American ones, exactly as generator/search/tokens.py has them. */

/** @type {[RegExp, string][]} */
const RULES = [
  [/(?<=...)(?<![aeiouvw])(?<![^i]c|pr)(?<!pr[eo]m|vert)is(?=(?:e[ds]?|ers?|ing|ation\w*|ab\w+)$)/, "iz"],
  [/(?<=..l)ys(?=(?:e[ds]?|ers?|ing|able)$)/, "yz"],
  [/(arm|behavi|col|endeav|fav|flav|harb|hon|hum|lab|neighb|od|rig|rum|savi?|tum|vap|vig)our/, "$1or"],
  [/(calib|cent|fib|lit|met|theat)r(?:e(?=s?$|line|point)|(?=ed$|ing$))/, "$1er"],
  [/(def|lic|off|pret)enc(?=e|ing)/, "$1ens"],
  [/(anal|catal|dial|homol)ogue(?=s?$)/, "$1og"],
  [/(dial|duel|fuel)l(?=ed|ing)/, "$1"],
  [/(an|[hk]|orthop|^p|cyclop)ae(?=m[aio]|di|sth)/, "$1e"],
  [/(^|f)oe(?=dem|soph|str|t[au])/, "$1e"],
  [/programme(?=s?$)/, "program"],
  [/manoeuvr(?:e(?=s?$))?/, "maneuver"],
  [/^grey(?=s?$|scale)/, "gray"],
  [/artefact/, "artifact"],
  [/^ageing/, "aging"],
  [/dgement/, "dgment"],
  [/^sceptic/, "skeptic"],
  [/sulph/, "sulf"],
  [/^mould/, "mold"],
  [/aluminium/, "aluminum"],
];

/** @param {string} word */
export function american(word) {
  return RULES.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), word);
}
