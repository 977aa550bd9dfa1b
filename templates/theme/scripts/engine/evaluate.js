/** Scoring a whole query against every paper. */

import { papersOf } from "../data/table.js";
import { BARE_MATCH, scoreLabel } from "./label-terms.js";
import { TitleCover, formsOf, formsUnder, matchAll, matchAny, onlyWritten, scoreForms, scorePhrase } from "./match.js";
import { isPlain } from "./query.js";
import { completionsOf } from "./spelling.js";
import { stem } from "./stem.js";

/** @import { Index } from "../data/index.js" */
/** @import { Form } from "./match.js" */
/** @import { Query, Term } from "./query.js" */

const LABEL_FIELDS = ["venue", "topic", "year"];
const COMPLETION_SHARE = 0.25;
const MOST_PREFIX_SHARDS = 4;

/**
 * @typedef {object} Reading How to take a query.
 * @property {"never" | "likely" | "always"} [complete] When the last word also stands for longer ones.
 * @property {boolean} [partial] Let the papers with most of the plain words match.
 */

export class Evaluation {
  /**
   * @param {Index} index
   * @param {Query} query
   * @param {Reading} reading
   */
  constructor(index, query, { complete = "never", partial = false }) {
    this.index = index;
    this.query = query;
    this.complete = complete;
    this.partial = partial;
    this.cover = new TitleCover(index.size);
    /** What to highlight, as stems joined by spaces. @type {Set<string>} */
    this.highlights = new Set();
    /** How many papers have each word that could be a typo. @type {Map<string, number>} */
    this.wordCounts = new Map();
    /** @type {string[]} */
    this.completions = [];
    this.lastTerm = query.at(-1)?.at(-1);
    this.lastPiece = this.lastTerm?.pieces.at(-1);
    /** @type {Float32Array} */
    this.scores = new Float32Array(index.size).fill(BARE_MATCH);
    this.total = 0;
  }

  async run() {
    const clauses = this.query.map(async (clause) => {
      if (this.partial && isPlain(clause)) return this.mostOf(clause[0]);
      return matchAny(await Promise.all(clause.map((term) => this.term(term))));
    });
    const scores = matchAll([this.scores, ...(await Promise.all(clauses))]);
    for (let paper = 0; paper < scores.length; paper++) if (scores[paper]) this.total++;
    return this;
  }

  /** Fewer papers than this make a word rare: it may be a typo, or the start of a longer one. */
  get rare() {
    return Math.max(10, this.index.size / 500);
  }

  /** @param {Term} term */
  async term(term) {
    const isLabel = LABEL_FIELDS.includes(term.field);
    const scores = isLabel ? await scoreLabel(this.index, term) : matchAll(await Promise.all(this.parts(term)));
    return term.excluded ? scores.map((score) => (score ? 0 : BARE_MATCH)) : scores;
  }

  /**
   * The scores of each piece of a term, or of each run of pieces that has a shorter spelling.
   * @param {Term} term
   */
  parts(term) {
    const { pieces, field, exact } = term;
    const { stopWords } = this.index;
    const isStop = (/** @type {string[]} */ piece) => piece.length === 1 && stopWords.has(piece[0]);
    const mayDrop = !exact && field !== "author" && !pieces.every(isStop);
    const stems = pieces.map((piece) => piece.map(stem).join(" "));
    /** @param {string[]} piece */
    const isNeeded = (piece) => !(mayDrop && isStop(piece)) || (piece === this.lastPiece && this.complete !== "never");
    const parts = [];
    for (let at = 0; at < pieces.length; ) {
      const short = exact || field === "author" ? undefined : this.shortSpelling(pieces.slice(at), stems.slice(at));
      const run = pieces.slice(at, (at += short?.length ?? 1)).filter(isNeeded);
      const spelt = run.map((piece) => this.piece(piece, term));
      if (short && run.length) parts.push(this.orShort(spelt, short, term));
      else parts.push(...spelt);
    }
    return parts;
  }

  /**
   * The acronym or the joined compound for the pieces at the start of a list.
   * @param {string[][]} pieces
   * @param {string[]} stems
   */
  shortSpelling(pieces, stems) {
    const { synonyms, boundPrefixes } = this.index.manifest;
    for (let length = Math.min(stems.length, 8); length; length--) {
      const long = stems.slice(0, length).join(" ");
      const words = synonyms.filter((pair) => pair[1] === long).map(([short]) => short);
      if (words.length) return { words, long, length, isAcronym: true };
    }
    if (!boundPrefixes.includes(stems[0]) || !(pieces[1]?.[0].length > 2)) return undefined;
    return { words: [pieces[0][0] + pieces[1][0]], long: `${stems[0]} ${stems[1]}`, length: 2, isAcronym: false };
  }

  /**
   * @param {Promise<Float32Array>[]} spelt
   * @param {{words: string[], long: string, isAcronym: boolean}} short
   * @param {Term} term
   */
  async orShort(spelt, { words, long, isAcronym }, term) {
    const alternatives = words.map(async (word) => {
      const forms = await formsOf(this.index, word);
      const meant = forms.filter((form) => (form.isImplied ? form.word === long : !isAcronym || form.share > 0.5));
      const scores = scoreForms(this.index, meant, term.field || "text");
      // SSL in a paper that spells out "semi-supervised learning" does not mean self-supervised learning.
      const others = isAcronym ? forms.filter((form) => form.isImplied && form.word !== long) : [];
      for (const form of others) for (const paper of papersOf(form)) scores[paper] = 0;
      if (!term.excluded) this.highlights.add(stem(word));
      return scores;
    });
    const [parts, shorts] = await Promise.all([Promise.all(spelt), Promise.all(alternatives)]);
    const [spread, together] = [matchAll(parts), matchAny(shorts)];
    return spread.map((score, paper) => score + together[paper] * (score ? 0.5 : 1));
  }

  /**
   * @param {string[]} piece
   * @param {Term} term
   */
  async piece(piece, term) {
    const isPhrase = piece.length > 1 || term.exact;
    const words = await Promise.all(
      piece.map(async (word) => {
        const forms = await formsOf(this.index, word);
        return isPhrase || term.field === "author" ? onlyWritten(forms, word) : forms;
      }),
    );
    if (!term.excluded) {
      if (!isPhrase) await this.widen(piece, words[0]);
      this.noteWanted(piece, words, term);
    }
    return isPhrase ? scorePhrase(this.index, words, term.field) : scoreForms(this.index, words[0], term.field);
  }

  /**
   * Note what a piece adds to the cover of titles, and what to highlight for it.
   * @param {string[]} piece
   * @param {Form[][]} words
   * @param {Term} term
   */
  noteWanted(piece, words, term) {
    const isContent = (/** @type {string} */ word) => !this.index.stopWords.has(word);
    const matters = (/** @type {string} */ word) => isContent(word) || !term.pieces.flat().some(isContent);
    piece.forEach((word, at) => matters(word) && this.cover.add(word, words[at]));
    if (piece.length > 1 || matters(piece[0])) this.highlights.add(piece.map(stem).join(" "));
    for (const { word, isImplied } of piece.length > 1 ? [] : words[0]) {
      if (isContent(word)) this.highlights.add(isImplied ? word : stem(word));
    }
  }

  /**
   * Note how common a word is and, if it may be unfinished, add its completions to its forms.
   * @param {string[]} piece
   * @param {Form[]} forms
   */
  async widen(piece, forms) {
    const [word] = piece;
    const count = forms.reduce((sum, form) => sum + form.count, 0);
    this.wordCounts.set(word, count);
    if (piece !== this.lastPiece) return;
    const { index } = this;
    this.completions = await this.likelyCompletions(word, count);
    if (!this.completions.length) return;
    // The commonest completions always count, and all the others too unless that is much to load.
    const isCheap = index.tables.words.shardsFor(word) <= MOST_PREFIX_SHARDS;
    const prefixes = [...this.completions.map((whole) => `${stem(whole)} `), ...(isCheap ? [word] : [])];
    const known = new Set(forms.map((form) => form.key));
    for (const form of (await Promise.all(prefixes.map((prefix) => formsUnder(index, prefix)))).flat()) {
      if (known.has(form.key) || form.isImplied || !form.word.startsWith(word)) continue;
      known.add(form.key);
      if (!index.stopWords.has(form.word)) forms.push({ ...form, share: count ? COMPLETION_SHARE : 0.85 });
    }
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

  /**
   * The papers that have the most of a term's words, if that is at least two in three.
   * @param {Term} term
   */
  async mostOf(term) {
    const words = [...new Set(term.pieces.flat())].filter((word) => !this.index.stopWords.has(word));
    const parts = await Promise.all(words.map((word) => this.piece([word], term)));
    const counts = this.scores.map((_, paper) => parts.filter((part) => part[paper]).length);
    const needed = counts.reduce((most, count) => Math.max(most, count), (words.length * 2) / 3);
    const sumAt = (/** @type {number} */ paper) => parts.reduce((sum, part) => sum + part[paper], BARE_MATCH);
    return counts.map((count, paper) => (count < needed ? 0 : sumAt(paper)));
  }
}
