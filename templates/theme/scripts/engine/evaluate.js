/** Scoring a whole query against every paper. */

import { BARE_MATCH, scoreLabel } from "./label-terms.js";
import { TitleCover, formsOf, matchAll, matchAny, onlyWritten, scoreForms, scorePhrase } from "./match.js";
import { isLabel, isPlain } from "./query.js";
import { completedForms, completionsOf } from "./spelling.js";
import { stem } from "./stem.js";
import { acronymsFor, dividedForms, joinedForms, scoreAcronyms } from "./word-variants.js";

/** @import { Index } from "../data/index.js" */
/** @import { Form } from "./match.js" */
/** @import { Query, Term } from "./query.js" */
/** @import { Acronyms } from "./word-variants.js" */

/** @typedef {"never" | "likely" | "always"} Completion When the last word also stands for longer ones. */

/**
 * One thing that a query asks for. That is a word, unless several hold together, as an acronym's long form does.
 * @typedef {{words: string[], scores: Float32Array}} Part
 */

export class Evaluation {
  /**
   * @param {Index} index
   * @param {Query} query
   * @param {Completion} complete
   */
  constructor(index, query, complete = "never") {
    this.index = index;
    this.query = query;
    this.complete = complete;
    this.cover = new TitleCover(index.size);
    /** What to highlight, as stems joined by spaces. @type {Set<string>} */
    this.highlights = new Set();
    /** How many papers have each word that could be a typo. @type {Map<string, number>} */
    this.wordCounts = new Map();
    /** @type {string[]} */
    this.completions = [];
    this.lastTerm = query.at(-1)?.at(-1);
    this.lastPiece = this.lastTerm?.pieces.at(-1);
    /** The words that have no operator. A close match may lack some. @type {Part[]} */
    this.plain = [];
    /** Quotes, exclusions, alternatives and prefixes, which every result obeys. @type {Part[]} */
    this.strict = [];
    /** @type {Float32Array} */
    this.scores = new Float32Array(index.size).fill(BARE_MATCH);
    this.total = 0;
    /** The papers among those with a score that lack some of the plain words. @type {Set<number>} */
    this.close = new Set();
  }

  async run() {
    const plain = this.query.filter(isPlain).map(([term]) => this.parts(term));
    const strict = this.query.filter((clause) => !isPlain(clause)).map((clause) => this.clause(clause));
    [this.plain, this.strict] = await Promise.all([Promise.all(plain.flat()), Promise.all(strict)]);
    const scores = matchAll([this.scores, ...[...this.plain, ...this.strict].map((part) => part.scores)]);
    for (let paper = 0; paper < scores.length; paper++) if (scores[paper]) this.total++;
    await this.favourNames();
    return this;
  }

  /** Raise papers whose author has the stop word of a two-word query in their name, as in "Bo An" or "Can Xu". */
  async favourNames() {
    const { index, query, scores } = this;
    const words = query.length === 1 && isPlain(query[0]) ? query[0][0].pieces.flat() : [];
    const ignored = words.find((word) => index.stopWords.has(word));
    if (words.length !== 2 || !ignored) return;
    const named = scoreForms(index, onlyWritten(await formsOf(index, ignored), ignored), "author");
    named.forEach((score, paper) => (scores[paper] &&= scores[paper] + score));
  }

  /** Fewer papers than this make a word rare: it may be a typo, or the start of a longer one. */
  get rare() {
    return Math.max(10, this.index.size / 500);
  }

  /**
   * @param {Term[]} terms
   * @returns {Promise<Part>}
   */
  async clause(terms) {
    const scores = matchAny(await Promise.all(terms.map((term) => this.term(term))));
    return { words: terms.flatMap((term) => term.pieces.flat()), scores };
  }

  /** @param {Term} term */
  async term(term) {
    const scores = isLabel(term) ? await scoreLabel(this.index, term) : await allOf(this.parts(term));
    return term.excluded ? scores.map((score) => (score ? 0 : BARE_MATCH)) : scores;
  }

  /**
   * A part for each piece of a term, or for each run of pieces that has an acronym.
   * @param {Term} term
   * @returns {Promise<Part>[]}
   */
  parts(term) {
    const { pieces, field, exact } = term;
    const isStop = (/** @type {string[]} */ piece) => piece.length === 1 && this.index.stopWords.has(piece[0]);
    const isLiteral = exact || field === "author";
    const mayDrop = !isLiteral && !pieces.every(isStop);
    const stems = pieces.map((piece) => piece.map(stem).join(" "));
    /** @param {string[]} piece */
    const isNeeded = (piece) => !(mayDrop && isStop(piece)) || (piece === this.lastPiece && this.complete === "always");
    const parts = [];
    for (let at = 0; at < pieces.length; ) {
      const acronyms = isLiteral ? undefined : acronymsFor(this.index, stems.slice(at));
      const length = acronyms?.length ?? 1;
      const run = pieces.slice(at, at + length).filter(isNeeded);
      at += length;
      const spelt = run.map(async (piece) => ({ words: piece, scores: await this.piece(piece, term) }));
      if (!acronyms || !run.length) parts.push(...spelt);
      else parts.push(this.withAcronyms(spelt, acronyms, term));
    }
    return parts;
  }

  /**
   * The long form of an acronym is one part, which a paper has by either spelling.
   * @param {Promise<Part>[]} spelt
   * @param {Acronyms} acronyms
   * @param {Term} term
   * @returns {Promise<Part>}
   */
  async withAcronyms(spelt, acronyms, { field, excluded }) {
    if (!excluded) for (const word of acronyms.words) this.highlights.add(stem(word));
    const [parts, short] = await Promise.all([Promise.all(spelt), scoreAcronyms(this.index, acronyms, field)]);
    const long = matchAll(parts.map((part) => part.scores));
    for (let paper = 0; paper < long.length; paper++) long[paper] += short[paper] * (long[paper] ? 0.5 : 1);
    return { words: parts.flatMap((part) => part.words), scores: long };
  }

  /**
   * @param {string[]} piece
   * @param {Term} term
   */
  async piece(piece, term) {
    const { index } = this;
    const { field, excluded } = term;
    const isPhrase = piece.length > 1 || term.exact;
    const isLiteral = isPhrase || field === "author";
    const [joined, ...words] = await Promise.all([
      isLiteral ? [] : joinedForms(index, term.pieces, piece),
      ...piece.map((word) => formsOf(index, word).then((forms) => (isLiteral ? onlyWritten(forms, word) : forms))),
    ]);
    words[0].push(...joined);
    if (!isLiteral && !words[0].length) words[0] = await dividedForms(index, piece[0]);
    if (!excluded) {
      if (!isPhrase) await this.addCompletions(piece, words[0]);
      this.recordWords(piece, words, term);
    }
    return isPhrase ? scorePhrase(index, words, field) : scoreForms(index, words[0], field);
  }

  /**
   * Record which titles have a piece's words, and what to highlight for it.
   * @param {string[]} piece
   * @param {Form[][]} words
   * @param {Term} term
   */
  recordWords(piece, words, term) {
    const isContent = (/** @type {string} */ word) => !this.index.stopWords.has(word);
    const matters = (/** @type {string} */ word) => isContent(word) || !term.pieces.flat().some(isContent);
    piece.forEach((word, at) => matters(word) && this.cover.add(word, words[at]));
    if (piece.length > 1 || matters(piece[0])) this.highlights.add(piece.map(stem).join(" "));
    for (const { word, isImplied } of piece.length > 1 ? [] : words[0]) {
      if (isContent(word)) this.highlights.add(isImplied ? word : stem(word));
    }
  }

  /**
   * Record how common a word is and, if it may be unfinished, add its completions to its forms.
   * @param {string[]} piece
   * @param {Form[]} forms
   */
  async addCompletions(piece, forms) {
    const [word] = piece;
    const count = forms.reduce((sum, form) => sum + form.count, 0);
    this.wordCounts.set(word, count);
    if (piece !== this.lastPiece) return;
    this.completions = await this.likelyCompletions(word, count);
    if (this.completions.length) forms.push(...(await completedForms(this.index, word, this.completions, forms)));
  }

  /**
   * What the last word may be the beginning of. None if it is more likely to be whole.
   * @param {string} word
   * @param {number} count How many papers have it as it stands.
   */
  async likelyCompletions(word, count) {
    const { index, complete } = this;
    if (complete === "never" || (count && /^\d/.test(word))) return [];
    const isAcronym = /\b[A-Z]{2,}s?$/.test(this.lastTerm?.text ?? "") || index.acronyms.has(word);
    const isUnfinished = complete === "always" || !count || word.length === 1 || (count < this.rare && !isAcronym);
    // "trans" is a word in a few papers, but far more often the start of one.
    const isDoubtful = !isAcronym && word.length > 3 && count < index.size / 100;
    const longer = isUnfinished || isDoubtful ? await completionsOf(index, word) : [];
    return isUnfinished || longer[0]?.count > 3 * count ? longer.map((other) => other.word) : [];
  }
}

/** @param {Promise<Part>[]} parts */
async function allOf(parts) {
  return matchAll((await Promise.all(parts)).map((part) => part.scores));
}
