/** The results of one search, on the search page or the map. Another query, filter, order or region starts another. */

import { papersAt } from "../../data/papers.js";
import { meansNo } from "../../engine/filtering.js";
import { find } from "../../engine/find.js";
import { readIds, starredIds, whenLoaded } from "../../reading-list/store.js";

/** @import { Index } from "../../data/index.js" */
/** @import { Paper } from "../../data/papers.js" */
/** @import { Found } from "../../engine/find.js" */

/** The filters that go by the reading list, which the index knows nothing of. */
export const READER_FILTERS = ["starred", "unread"];

/**
 * What a page lets a search range over.
 * @typedef {object} Scope
 * @property {<Result>(task: (index: Index) => Promise<Result>) => Promise<Result>} withIndex
 * @property {Uint8Array} [within] A 1 for each paper that may be a result.
 * @property {boolean} [listsOnlyNarrowed] Whether a search for everything gives no rows.
 */

/**
 * @typedef {object} Outcome
 * @property {Found} found
 * @property {number[]} numbers Of the papers that have rows.
 * @property {Paper[]} papers The same papers.
 * @property {number} left How many more could have rows.
 */

/**
 * The same parameters, with each of the reader's filters as 1 or absent.
 * @param {URLSearchParams} typed
 */
function withPlainFlags(typed) {
  const parameters = new URLSearchParams(typed);
  for (const name of READER_FILTERS) {
    if (meansNo(typed.get(name) ?? "0")) parameters.delete(name);
    else parameters.set(name, "1");
  }
  return parameters;
}

export class Results {
  /**
   * @param {URLSearchParams} parameters
   * @param {Scope} scope
   * @param {number} rows How many rows are wanted.
   */
  constructor(parameters, scope, rows) {
    this.parameters = withPlainFlags(parameters);
    this.scope = scope;
    this.rows = rows;
    /** What the page shows of this search, once it shows something. @type {Outcome | undefined} */
    this.shown = undefined;
    this.marksUsed = "";
  }

  /** What this search asks of the reading list as it is now. */
  marks() {
    const only = this.parameters.has("starred") ? [...starredIds()] : undefined;
    const except = this.parameters.has("unread") ? [...readIds()] : undefined;
    return { only, except };
  }

  /** Whether the reading list has changed, since the last `load`, in a way that may change the results. */
  get isOutdated() {
    return JSON.stringify(this.marks()) !== this.marksUsed;
  }

  /** @param {Index} index */
  async find(index) {
    const { parameters, scope } = this;
    if (READER_FILTERS.some((name) => parameters.has(name))) await new Promise((done) => whenLoaded(() => done(true)));
    return find(index, { parameters, within: scope.within, ...this.marks() });
  }

  /**
   * The figures always follow the reading list. But a row that is shown keeps its place until the next search, however
   * its paper is marked and in whichever tab, and new results come after it.
   * @returns {Promise<Outcome>}
   */
  load() {
    this.marksUsed = JSON.stringify(this.marks());
    return this.scope.withIndex(async (index) => {
      const found = await this.find(index);
      const kept = new Set(this.shown?.found.index === index ? this.shown.numbers : []);
      const isListed = found.isNarrowed || !this.scope.listsOnlyNarrowed;
      const listed = isListed ? [...kept, ...found.order.filter((paper) => !kept.has(paper))] : [];
      const numbers = listed.slice(0, this.rows);
      return { found, numbers, papers: await papersAt(index, numbers), left: listed.length - numbers.length };
    });
  }

  /** Every paper that counts as a result now, with a row or without, for exporting or starring them all. */
  everyPaper() {
    return this.scope.withIndex(async (index) => papersAt(index, (await this.find(index)).counted));
  }
}
