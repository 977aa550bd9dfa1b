/** The part of the map that the reader has chosen: a named region, a drawn one, or some colours. */

/** @import { MapAddress } from "./address.js" */
/** @import { MapData, Point } from "./data.js" */

const MOST_CORNERS = 32; // They go in the address.
const STRAIGHT = 0.12; // A stroke that encloses less of its box than this is a diagonal.

/** @param {Point} one @param {Point} two @param {Point} three */
function triangleArea(one, two, three) {
  return Math.abs((two.x - one.x) * (three.y - one.y) - (three.x - one.x) * (two.y - one.y)) / 2;
}

/**
 * The shape that a stroke means: itself with few corners, or the box of which a straight stroke is the diagonal.
 * @param {Point[]} stroke
 * @returns {Point[]}
 */
export function shapeOf(stroke) {
  if (stroke.length < 2) return [];
  const first = stroke[0];
  const last = stroke[stroke.length - 1];
  const enclosed = stroke.slice(1).reduce((sum, point, at) => sum + triangleArea(first, stroke[at], point), 0);
  if (enclosed < STRAIGHT * Math.abs((last.x - first.x) * (last.y - first.y))) {
    return [first, { x: last.x, y: first.y }, last, { x: first.x, y: last.y }];
  }
  const corners = stroke.filter((_, at) => at % Math.ceil(stroke.length / (8 * MOST_CORNERS)) === 0);
  while (corners.length > MOST_CORNERS) {
    const losses = corners.slice(2).map((next, at) => triangleArea(corners[at], corners[at + 1], next));
    corners.splice(losses.indexOf(Math.min(...losses)) + 1, 1);
  }
  return corners;
}

/**
 * @param {Point[]} corners
 * @param {Point} point
 */
function encloses(corners, { x, y }) {
  let isInside = false;
  let last = corners[corners.length - 1];
  for (const next of corners) {
    const isCrossed = next.y > y !== last.y > y;
    if (isCrossed && x < next.x + ((y - next.y) * (last.x - next.x)) / (last.y - next.y)) isInside = !isInside;
    last = next;
  }
  return isInside;
}

/**
 * A 1 for each paper that has a chosen colour and lies in the chosen and drawn regions. Undefined if none is chosen.
 * @param {MapData} mapData
 * @param {MapAddress} address
 */
export function chosenPart(mapData, { region, outline, groups, colouring }) {
  const members = new Set(region?.papers);
  /** @type {((paper: number) => boolean)[]} */
  const tests = [];
  if (region) tests.push((paper) => members.has(paper));
  if (groups.length) tests.push((paper) => groups.includes(colouring.groups[paper]));
  if (outline.length) tests.push((paper) => encloses(outline, mapData.place(paper)));
  if (!tests.length) return undefined;
  return Uint8Array.from(mapData.x, (_, paper) => Number(tests.every((test) => test(paper))));
}
