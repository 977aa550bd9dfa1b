/** A stored title, for a paper that the site no longer typesets. Simple TeX becomes symbols. */

import { element } from "../../ui/dom.js";

// As in "$5 or $10", a dollar after a space or before a digit closes nothing.
const FORMULA = /\$\$([^$]{1,300})\$\$|\$(?!\s)([^$]{1,300})(?<!\s)\$(?!\d)|\\[([](.{1,300}?)\\[)\]]/;
const TOKEN = /\\[a-zA-Z]+|\\.|./gsu;
const BEFORE_FUNCTION = /(?<=[\w}])(?=\\(?:log|ln|exp|min|max)\b)/g;
const ONLY_STYLE = /^(?:(?:math|text|bold|operator|big)[a-z]*|left|right|rm|bf|bm|it|cal|emph|!)$/;
// In Unicode's order.
const GREEK = `alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho varsigma sigma
  tau upsilon varphi chi psi omega`.split(/\s+/);
const SYMBOLS = new Map(
  Object.entries({
    epsilon: "ϵ", phi: "ϕ", ell: "ℓ", infty: "∞", sqrt: "√", times: "×", cdot: "·", pm: "±", le: "≤", leq: "≤", ge: "≥",
    geq: "≥", ne: "≠", neq: "≠", approx: "≈", sim: "∼", to: "→", rightarrow: "→", in: "∈", nabla: "∇", partial: "∂",
    sum: "∑", star: "⋆", ast: "∗", circ: "∘", dagger: "†", dots: "…", ldots: "…", ",": " ", ";": " ", quad: " ",
  }),
);
const ACCENTS = new Map(Object.entries({ hat: "\u0302", tilde: "\u0303", bar: "\u0304" }));

/** @param {string} name A command's, without the backslash. */
function symbolFor(name) {
  const place = GREEK.indexOf(name.toLowerCase());
  if (place < 0) return SYMBOLS.get(name) ?? name;
  const letter = String.fromCharCode("α".charCodeAt(0) + place);
  return name === GREEK[place] ? letter : letter.toUpperCase();
}

/**
 * Take one symbol, group or command from the front.
 * @param {string[]} tokens
 * @returns {(Node | string)[]}
 */
function takeOne(tokens) {
  const token = tokens.shift() ?? "";
  if (token === "{") return takeGroup(tokens);
  if (token === "^" || token === "_") return [element(token === "^" ? "sup" : "sub", {}, ...takeOne(tokens))];
  if (token[0] !== "\\") return [token];
  const name = token.slice(1);
  const accent = ACCENTS.get(name.replace("wide", ""));
  if (accent) return [...takeOne(tokens), accent];
  if (name.endsWith("frac")) return [...takeTerm(tokens), "/", ...takeTerm(tokens)];
  return ONLY_STYLE.test(name) ? [] : [symbolFor(name)];
}

/** @param {string[]} tokens */
function takeTerm(tokens) {
  const term = takeOne(tokens);
  return term.includes("+") || term.includes("-") ? ["(", ...term, ")"] : term;
}

/** @param {string[]} tokens */
function takeGroup(tokens) {
  const parts = [];
  while (tokens.length && tokens[0] !== "}") parts.push(...takeOne(tokens));
  tokens.shift();
  return parts;
}

/**
 * @param {string} title
 * @returns {(Node | string)[]}
 */
export function readableTitle(title) {
  // Splitting gives text and then the pattern's three groups, over and over.
  return title.split(FORMULA).flatMap((part = "", at) => {
    return at % 4 ? takeGroup(part.replace(BEFORE_FUNCTION, " ").match(TOKEN) ?? []) : part;
  });
}
