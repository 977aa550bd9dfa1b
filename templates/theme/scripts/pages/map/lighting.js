/** Which papers are lit: those that match the search, have a chosen colour, and lie in the chosen region. */

import { find } from "../../engine/find.js";
import { readIds, starredIds, whenLoaded } from "../../reading-list/store.js";
import { encloses } from "./outline.js";

/** @import { MapAddress } from "./address.js" */
/** @import { Atlas } from "./data.js" */

/** @typedef {Awaited<ReturnType<typeof lighting>>} Lighting */

/**
 * The search's outcome, and the lit papers in its order. There is no list when nothing narrows the map.
 * @param {Atlas} atlas
 * @param {MapAddress} address
 */
export async function lighting(atlas, { search: parameters, region, outline, groups, colouring }) {
  const byMarks = parameters.has("starred") || parameters.has("unread");
  if (byMarks) await new Promise((resolve) => whenLoaded(() => resolve(undefined)));
  const only = parameters.has("starred") ? starredIds() : undefined;
  const except = parameters.has("unread") ? readIds() : undefined;
  const found = await atlas.withIndex((index) => find(index, { parameters, only, except }));

  const members = new Set(region?.papers);
  /** @type {((paper: number) => boolean)[]} */
  const tests = [];
  if (region) tests.push((paper) => members.has(paper));
  if (groups.length) tests.push((paper) => groups.includes(colouring.groups[paper]));
  if (outline.length) tests.push((paper) => encloses(outline, atlas.place(paper)));
  const isSearched = byMarks || parameters.has("q") || found.index.facets.some(({ name }) => parameters.has(name));
  const passes = (/** @type {number} */ paper) => tests.every((test) => test(paper));
  return { found, papers: isSearched || tests.length ? [...found.order].filter(passes) : undefined };
}
