/** The map's data, from generator/pages/map_data.py. A paper's number is the one that it has in the search index. */

import { withIndex } from "../../data/index.js";
import { loadShard, cached } from "../../data/loader.js";
import { numbersOf } from "../../data/papers.js";
import { t } from "../../ui/strings.js";

/** @import { Index } from "../../data/index.js" */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 * @typedef {{by: string, names: string[], groups: number[]}} Colouring
 *
 * @typedef {object} Region
 * @property {string} name
 * @property {string} key Its name in the address, numbered if a larger region has the same.
 * @property {Point[]} spots Where its name may be written, the best first.
 * @property {number[]} papers
 * @property {Region | undefined} parent
 * @property {Region[]} children
 */

const loadJson = cached(async (/** @type {string} */ file) => {
  return JSON.parse(new TextDecoder().decode(await loadShard(file)));
});

/** Distances on the map are measured so that neighbouring papers are about 1 apart. */
export class MapData {
  /**
   * @param {{spacing: number, x: number[], y: number[], colourings: Colouring[],
   *   regions: [string, number[], number, number[]][], landmarks: Record<string, number>}} stored
   */
  constructor({ spacing, x, y, colourings, regions, landmarks }) {
    this.size = x.length;
    this.x = Float32Array.from(x, (steps) => steps / spacing);
    this.y = Float32Array.from(y, (steps) => steps / spacing);
    this.bounds = this.boxAround(x.keys());
    /** The unit of places in the address, which then hold while the collection grows. */
    this.radius = Math.sqrt(this.size);
    this.colourings = colourings;
    this.landmarks = landmarks;
    /** Largest first. @type {Region[]} */
    this.regions = [];
    const namesakes = new Map();
    for (const [name, spots, parentNumber, gaps] of regions) {
      namesakes.set(name, (namesakes.get(name) ?? 0) + 1);
      const key = namesakes.get(name) > 1 ? `${name}~${namesakes.get(name)}` : name;
      let paper = 0;
      const papers = gaps.map((gap) => (paper += gap));
      const parent = this.regions[parentNumber];
      const region = { name, key, spots: spots.map((spot) => this.place(spot)), papers, parent, children: [] };
      parent?.children.push(region);
      this.regions.push(region);
    }
  }

  /** @param {number} paper @returns {Point} */
  place(paper) {
    return { x: this.x[paper], y: this.y[paper] };
  }

  /** @param {Iterable<number>} papers @returns {Box} */
  boxAround(papers) {
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    for (const paper of papers) {
      left = Math.min(left, this.x[paper]);
      right = Math.max(right, this.x[paper]);
      top = Math.min(top, this.y[paper]);
      bottom = Math.max(bottom, this.y[paper]);
    }
    return { left, top, right, bottom };
  }

  /**
   * The nearest paper within some distance.
   * @param {Point} point
   * @param {number} reach
   * @param {Uint8Array} [among]
   */
  nearest({ x, y }, reach, among) {
    let best = -1;
    let least = reach * reach;
    for (let paper = 0; paper < this.size; paper++) {
      const square = (this.x[paper] - x) ** 2 + (this.y[paper] - y) ** 2;
      if (square < least && (!among || among[paper])) [best, least] = [paper, square];
    }
    return best < 0 ? undefined : best;
  }

  /**
   * Do a task with the index, unless that is of another build, whose numbers would lead to the wrong dots.
   * @template Result
   * @param {(index: Index) => Promise<Result>} task
   */
  withIndex(task) {
    return withIndex(async (index) => {
      const numbers = await numbersOf(index, Object.keys(this.landmarks));
      const agrees = Object.entries(this.landmarks).every(([id, number]) => numbers.get(id) === number);
      if (!agrees || index.size !== this.size) throw new Error(t("loading.outdated"));
      return task(index);
    });
  }
}

export const loadMapData = cached(async (/** @type {string} */ name) => new MapData(await loadJson(`${name}-0.js`)));

/**
 * `paperIndex.map`, as docs/map.md promises it.
 * @param {string} name
 */
export async function publicPoints(name) {
  const [{ spacing, x, y }, ids] = await Promise.all([loadJson(`${name}-0.js`), loadJson(`${name}-1.js`)]);
  return /** @type {string[]} */ (ids).map((id, paper) => ({ id, x: x[paper] / spacing, y: y[paper] / spacing }));
}
