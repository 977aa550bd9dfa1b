/** BibTeX, in UTF-8, keyed by the paper's id. */

import { caveats, percentEncoded, splitName, urlsByField, workTypes } from "./citation.js";
import { rewritten } from "./rich-text.js";

/** @type {Record<string, string>} BibTeX counts even escaped braces, so they too are written as commands. */
const SYMBOLS = {
  "{": "braceleft", "}": "braceright", "\\": "backslash", "~": "asciitilde", "^": "asciicircum",
  "<": "less", ">": "greater", "`": "asciigrave",
};
/** @type {Record<string, string>} */
const COMMANDS = {
  em: "emph", strong: "textbf", code: "texttt", u: "underline", sup: "textsuperscript", sub: "textsubscript",
};

/** @param {string} character */
function spelling(character) {
  if (SYMBOLS[character]) return `\\text${SYMBOLS[character]}{}`;
  if ("%&#$_".includes(character)) return `\\${character}`;
  return character === "*" ? "{*}" : `${character}{}`;
}

/** @param {string | null} text */
function texEscaped(text) {
  return (text ?? "").replace(/[%&#_${}\\~^]/g, spelling);
}

/** @param {string} url */
function verbatim(url) {
  return url.replace(/[{}\\]/g, percentEncoded);
}

/** @param {string} plain @param {string} html */
function asTex(plain, html) {
  const tex = rewritten(plain, html, {
    text: (text) => text.replace(/[%&#_${}\\~^<>`*]|-(?=-)|'(?=')|](?= ?\()/g, spelling),
    formula: (typed) => typed,
    tag(name, url) {
      if (name[0] === "/") return "}";
      if (name === "br") return "\n";
      return url ? `\\href{${verbatim(url)}}{` : `\\${COMMANDS[name]}{`;
    },
  });
  // A link that shows its own address needs no label.
  return tex.replace(/\\href\{((?:https?:\/\/)?([^{}]*))\}\{((?:[^{}]|\{\})*)\}/g, (link, url, bare, label) => {
    const shown = [url, bare].find((address) => texEscaped(address) === label);
    return shown ? `\\url{${shown}}` : link;
  });
}

/** @param {string} name */
function bibtexName(name) {
  const [family, given, suffix] = splitName(texEscaped(name));
  return given ? [family, suffix, given].filter(Boolean).join(", ") : `{${family}}`;
}

/** @param {import("./citation.js").Cited} paper */
export function bibtexEntry(paper) {
  const [type, venueField] = workTypes(paper);
  const { keywords } = paper;
  const fields = {
    title: `{${asTex(paper.title, paper.titleHtml)}}`, // The inner braces keep styles from lower-casing it.
    author: paper.authors.map((name) => bibtexName(name.text)).join(" and "),
    [venueField]: texEscaped(paper.venue),
    year: paper.year,
    volume: texEscaped(paper.volume),
    number: texEscaped(paper.issue),
    pages: texEscaped(paper.pages).replace(/[-–]+/g, "--"),
    publisher: texEscaped(paper.publisher),
    doi: verbatim(paper.doi ?? ""),
    eprint: paper.arxiv,
    archiveprefix: paper.arxiv && "arXiv",
    ...Object.fromEntries(Object.entries(urlsByField(paper)).map(([field, urls]) => [field, verbatim(urls)])),
    status: texEscaped(paper.status),
    keywords: texEscaped(keywords.join(keywords.some((keyword) => keyword.includes(",")) ? "; " : ", ")),
    abstract: asTex(paper.abstract, paper.abstractHtml),
    note: caveats(paper),
  };
  const lines = Object.entries(fields).map(([field, value]) => (value ? `  ${field} = {${value}},\n` : ""));
  return `@${type}{${paper.id},\n${lines.join("")}}\n\n`;
}
