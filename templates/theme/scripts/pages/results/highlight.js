/** Marking a query's words in a row, and choosing the part of an abstract that shows most of them. */

import { stem } from "../../engine/stem.js";
import { wordSpans } from "../../engine/tokens.js";
import { element } from "../../ui/dom.js";
import { paperRow } from "../../ui/row.js";

/** @import { Paper } from "../../data/papers.js" */

const SNIPPET_LENGTH = 210;
const LEAD_IN = 50;
const SAME_OPENING = 40; // Characters.

/**
 * The text nodes and whole formulae under an element, in order.
 * @param {Node} parent
 * @returns {Node[]}
 */
function leavesOf(parent) {
  return [...parent.childNodes].flatMap((node) => {
    if (node instanceof HTMLBRElement) return [new Text(" ")];
    return node instanceof HTMLElement ? leavesOf(node) : [node];
  });
}

/**
 * Where some runs of stems occur in a text. Neighbouring occurrences are joined.
 * @param {string} text
 * @param {Set<string>} highlights
 */
function occurrences(text, highlights) {
  const spans = highlights.size ? wordSpans(text) : [];
  // A word and its stem have the same first letter, so most words need not be stemmed.
  const initials = new Set([...highlights].join(" ").match(/(?<!\S)\S/g));
  const stems = spans.map(({ word }) => (initials.has(word[0]) ? stem(word) : ""));
  const present = new Set(stems);
  const runs = [...highlights].map((run) => run.split(" ")).filter(([first]) => present.has(first));
  /** @type {{start: number, end: number, stems: string[]}[]} */
  const found = [];
  spans.forEach(({ start }, at) => {
    for (const run of runs.filter((parts) => parts.every((part, offset) => stems[at + offset] === part))) {
      if (!found.length || !/^[ -]?$/.test(text.slice(found[found.length - 1].end, start))) {
        found.push({ start, end: start, stems: [] });
      }
      const last = found[found.length - 1];
      last.end = Math.max(last.end, spans[at + run.length - 1].end);
      last.stems.push(...run);
    }
  });
  return found;
}

/**
 * @template {Element} Target
 * @param {Target} target
 * @param {Set<string>} highlights
 */
export function highlight(target, highlights) {
  for (const leaf of leavesOf(target)) {
    if (!(leaf instanceof Text)) continue;
    for (const { start, end } of occurrences(leaf.data, highlights).reverse()) {
      leaf.splitText(end);
      const matched = leaf.splitText(start);
      matched.replaceWith(element("mark", {}, matched.data));
    }
  }
  return target;
}

/**
 * @param {string} text
 * @param {Set<string>} highlights
 */
function bestWindow(text, highlights) {
  const found = occurrences(text, highlights);
  /** @param {number} from */
  const variety = (from) => {
    const inside = found.filter(({ start, end }) => start >= from && end <= from + SNIPPET_LENGTH - LEAD_IN);
    return new Set(inside.flatMap(({ stems }) => stems)).size;
  };
  const first = found.reduce((best, { start }) => (variety(start) > variety(best) ? start : best), 0);
  // Begin with the sentence if it begins shortly before, and otherwise with a whole word.
  const from = Math.max(0, first - LEAD_IN);
  const before = text.slice(from, first);
  const earlierSentence = /^.*[.?!] /.exec(before)?.[0];
  const cutWord = from ? /^\S* /.exec(before)?.[0] : "";
  const start = from + (earlierSentence ?? cutWord ?? "").length;
  const limit = start + SNIPPET_LENGTH;
  if (limit >= text.length) return [start, text.length];
  const space = text.lastIndexOf(" ", limit);
  return [start, space > limit - LEAD_IN ? space : limit];
}

/**
 * @param {Element} abstract
 * @param {Set<string>} highlights
 */
function snippetOf(abstract, highlights) {
  const leaves = leavesOf(abstract);
  const texts = leaves.map((leaf) => (leaf instanceof Text ? leaf.data : "□".repeat(leaf.textContent?.length || 1)));
  const whole = texts.join("");
  const [start, end] = bestWindow(whole, highlights);
  const snippet = element("p", { class: "pi-snippet" }, start ? "… " : "");
  let offset = 0;
  leaves.forEach((leaf, at) => {
    const part = texts[at].slice(Math.max(0, start - offset), Math.max(0, end - offset));
    if (part) snippet.append(leaf instanceof Text ? part : leaf.cloneNode(true));
    offset += texts[at].length;
  });
  snippet.append(end < whole.length ? " …" : "");
  snippet.normalize();
  return snippet;
}

/**
 * Whether one of two excerpts from an abstract begins inside the other.
 * @param {Element} first
 * @param {Element} second
 */
function overlap(first, second) {
  const [one, other] = [first, second].map((excerpt) => (excerpt.textContent ?? "").replace(/^… /, ""));
  return one.includes(other.slice(0, SAME_OPENING)) || other.includes(one.slice(0, SAME_OPENING));
}

/**
 * @param {Paper} paper
 * @param {Set<string>} highlights
 */
export function resultRow(paper, highlights) {
  const row = paperRow(paper);
  const details = row.querySelector("details");
  const abstract = row.querySelector("details div");
  if (details && abstract) {
    const snippet = snippetOf(abstract, highlights);
    (row.querySelector(".pi-links") ?? details).before(snippet);
    const gist = row.querySelector(".pi-gist");
    gist?.toggleAttribute("hidden", overlap(gist, snippet));
    details.addEventListener("toggle", () => highlight(abstract, highlights), { once: true });
  }
  for (const part of row.querySelectorAll("h3, .pi-by, .pi-snippet")) highlight(part, highlights);
  return row;
}
