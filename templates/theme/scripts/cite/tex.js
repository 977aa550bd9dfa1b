/** Text as the inside of a BibTeX field. It mirrors generator/text/bibtex.py, but makes no repairs. */

import { percentEncoded } from "./citation.js";
import { rewritten } from "./rich-text.js";

const { spellings, styleCommands, accentCommands, letterCommands } = PROVIDED.tables.tex;

/** @param {string} character */
function spelling(character) {
  return spellings[character];
}

/** @param {string | null} text */
export function texEscaped(text) {
  return (text ?? "").replace(/[%&#_${}\\~^]|-(?=-)/g, spelling);
}

/**
 * BibTeX abbreviates a name to its first byte, which would cut an accented letter in half.
 * @param {string} givenNames
 */
export function withInitialsSpelt(givenNames) {
  return givenNames.replace(/(?<![^ .-])[À-ž]/g, (letter) => {
    const [base, ...marks] = letter.normalize("NFD");
    const accent = accentCommands[marks.join("")];
    if (accent) return `{\\${accent}{${base}}}`;
    return letterCommands[letter] ? `{${letterCommands[letter]}}` : letter;
  });
}

/** @param {string} url */
export function verbatim(url) {
  return url.replace(/[{}\\]/g, percentEncoded);
}

/** @param {string} text */
function proseEscaped(text) {
  return text.replace(/[%&#_${}\\~^<>`*]|-(?=-)|'(?=')|](?= ?\()/g, spelling);
}

/**
 * Rich text. Where it needs repairs, the index has the generator's own TeX.
 * @param {import("./citation.js").Cited} paper
 * @param {string} key Such as "title".
 * @returns {string}
 */
export function texOf(paper, key) {
  return paper[`${key}Tex`] ?? fromHtml(paper[key], paper[`${key}Html`]);
}

/** @param {string} plain @param {string} html */
function fromHtml(plain, html) {
  // The space before a break is only for whatever strips the tags.
  const tex = rewritten(plain, html.replaceAll(" <br>", "<br>"), {
    text: proseEscaped,
    formula: (typed) => typed,
    tag(name, url) {
      if (name[0] === "/") return "}";
      if (name === "br") return "\n";
      return url ? `\\href{${verbatim(url)}}{` : `\\${styleCommands[name]}{`;
    },
  });
  // A link that shows its own address needs no label.
  return tex.replace(/\\href\{((?:https?:\/\/)?([^{}]*))\}\{((?:[^{}]|\{\*?\})*)\}/g, (link, url, bare, label) => {
    const shown = [url, bare].find((address) => proseEscaped(address) === label);
    return shown ? `\\url{${shown}}` : link;
  });
}
