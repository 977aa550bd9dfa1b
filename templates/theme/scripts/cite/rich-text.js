/**
 * Write a title or abstract in another markup.
 *
 * Plain text alone cannot tell a price from a formula, and HTML alone has no TeX. So this walks the HTML, and takes
 * each formula's source from the same place in the plain text.
 */

const PIECE = /<math.*?<\/math>|<code>([^<]*)<\/code>|<a href="([^"]*)">|<(\/?\w+)>|[^<]+/gs;
/** @type {Record<string, string>} */
const ENTITIES = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": '"', "&#x27;": "'" };
/** @type {Record<string, string>} */
const CLOSERS = { $: "$", $$: "$$", "\\(": "\\)", "\\[": "\\]" };

/** @param {string} html */
function unescaped(html) {
  return html.replace(/&[\w#]+;/g, (entity) => ENTITIES[entity] ?? entity);
}

/**
 * The first formula at or after a position: with its delimiters, without them, and where it ends.
 * @param {string} plain
 * @param {number} position
 */
function nextFormula(plain, position) {
  const tokens = /\$\$|\\.|[${}]/gs;
  const opening = /\$\$?|\\[([]/g;
  opening.lastIndex = position;
  const start = opening.exec(plain);
  if (!start) return null;
  const closer = CLOSERS[start[0]];
  tokens.lastIndex = opening.lastIndex;
  let depth = 0;
  for (const token of plain.matchAll(tokens)) {
    if (token[0] === "{") depth++;
    if (token[0] === "}") depth--;
    if (depth || !token[0].startsWith(closer)) continue;
    const end = token.index + closer.length;
    return { typed: plain.slice(start.index, end), tex: plain.slice(opening.lastIndex, token.index), end };
  }
  return null;
}

/**
 * @param {string} plain
 * @param {string} html The generator's, which has few tags.
 * @param {object} write
 * @param {(text: string) => string} write.text
 * @param {(typed: string) => string} write.formula Given TeX with its delimiters.
 * @param {(name: string, url: string) => string} write.tag Given a name such as "em" or "/em".
 */
export function convertRichText(plain, html, write) {
  let position = 0;
  /** @param {string} text */
  const literal = (text) => {
    // Step over the dollar signs of ordinary text, so that none is taken for the start of a formula.
    for (const character of text) if (character === "$") position = plain.indexOf("$", position) + 1;
    return write.text(text);
  };
  return html.replace(PIECE, (piece, code, url, name) => {
    if (piece[0] !== "<") return literal(unescaped(piece));
    if (url || name) return write.tag(name ?? "a", unescaped(url ?? ""));
    const formula = nextFormula(plain, position);
    // A formula that could not be converted is shown as code.
    if (formula && (code === undefined || unescaped(code) === formula.tex)) {
      position = formula.end;
      return write.formula(formula.typed);
    }
    return write.tag("code", "") + literal(unescaped(code ?? "")) + write.tag("/code", "");
  });
}
