/**
 * The regions' names. Each has a scale from which it shows, worked out once: the scale at which its region is large
 * enough and no larger region's name is in its way. So names never overlap, and none flickers as the map is moved.
 */

import { usualGroup } from "./colours.js";

/** @import { Camera } from "./camera.js" */
/** @import { Palette } from "./colours.js" */
/** @import { Colouring, Point, Region } from "./data.js" */

/**
 * @typedef {object} Label
 * @property {Region} region
 * @property {string[]} lines
 * @property {string} font
 * @property {number} width
 * @property {number} height
 * @property {number} group
 * @property {Point} spot
 * @property {number} presence From 0 to 1, as it fades in.
 * @property {number} from The least scale at which it shows.
 */

const LEAST_WIDTH = { outer: 17, inner: 42 }; // Of a region on the screen, before it is named.
const AFTER_PARENT = 1.35;
const GAP = { x: 10, y: 5 };
const LINE_HEIGHT = 1.12;
const LONGEST_LINE = 15;
const FADING = 0.25; // In each frame.
const UNLIT = 0.4;

/**
 * One line, or two that are as even as they can be.
 * @param {string} name
 */
function linesOf(name) {
  const spaces = [...name.matchAll(/ /g)].map(({ index }) => index);
  if (name.length <= LONGEST_LINE || !spaces.length) return [name];
  const [cut] = spaces.sort((one, other) => Math.abs(one - name.length / 2) - Math.abs(other - name.length / 2));
  return [name.slice(0, cut), name.slice(cut + 1)];
}

/**
 * How far a name moves from a side of the picture, so as not to be cut while its region is in view.
 * @param {number} distance From the side to the name's middle.
 * @param {number} width
 */
function edgeShift(distance, width) {
  return Math.max(0, width / 2 + 2 - (distance < 0 ? -3 * distance : distance));
}

export class Labels {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Region[]} regions
   * @param {Colouring} colouring
   * @param {Palette} palette
   * @param {Camera} camera
   */
  constructor(context, regions, colouring, palette, camera) {
    this.context = context;
    this.palette = palette;
    /** @type {Map<Region, Label>} */
    this.labels = new Map();
    /** Those that are on the screen, with their places. @type {[Label, Point][]} */
    this.shown = [];
    const wholeScale = camera.whole.scale;
    const growth = Math.min(camera.width, camera.height) < 500 ? 3 : 7;
    for (const region of regions) {
      const weight = Math.sqrt(region.papers.length / regions[0].papers.length);
      const size = Math.round(region.parent ? 11 + 0.4 * growth * weight : 11.5 + growth * weight);
      const font = region.parent ? `500 ${size}px ${palette.sans}` : `700 ${size}px ${palette.serif}`;
      const lines = linesOf(region.name);
      context.font = font;
      const width = Math.max(...lines.map((line) => context.measureText(line).width));
      const box = { width, height: lines.length * size * LINE_HEIGHT };
      const least = this.leastScale(region);
      const group = usualGroup(colouring, region.papers);
      const options = region.spots.map((spot) => ({ spot, from: Math.max(least, this.clearScale(spot, box)) }));
      const best = options.reduce((one, other) => (one.from > Math.max(other.from, wholeScale) ? other : one));
      const presence = Number(camera.view.scale >= best.from);
      this.labels.set(region, { region, lines, font, ...box, ...best, group, presence });
    }
  }

  /** @param {Region} region */
  leastScale({ parent, papers }) {
    const outer = parent && this.labels.get(parent);
    const breadth = Math.sqrt(papers.length);
    return outer ? Math.max(LEAST_WIDTH.inner / breadth, AFTER_PARENT * outer.from) : LEAST_WIDTH.outer / breadth;
  }

  /**
   * The scale from which a name at this spot is clear of all those before it.
   * @param {Point} spot
   * @param {{width: number, height: number}} box
   */
  clearScale({ x, y }, { width, height }) {
    let scale = 0;
    for (const other of this.labels.values()) {
      const across = ((width + other.width) / 2 + GAP.x) / Math.abs(x - other.spot.x);
      const down = ((height + other.height) / 2 + GAP.y) / Math.abs(y - other.spot.y);
      const parted = Math.min(across, down);
      if (parted > other.from) scale = Math.max(scale, parted);
    }
    return scale;
  }

  /**
   * Says whether some name is still fading in or out.
   * @param {Camera} camera
   * @param {Set<Region> | undefined} lit
   * @param {Region | undefined} pointed
   */
  draw(camera, lit, pointed) {
    let isFading = false;
    this.shown = [];
    for (const label of this.labels.values()) {
      const wanted = Number(camera.view.scale >= label.from);
      label.presence += Math.max(-FADING, Math.min(wanted - label.presence, FADING));
      isFading ||= label.presence !== wanted;
      const at = camera.toScreen(label.spot);
      if (!label.presence || Math.abs(2 * at.x - camera.width) > camera.width + label.width) continue;
      if (Math.abs(2 * at.y - camera.height) > camera.height + label.height) continue;
      at.x += edgeShift(at.x, label.width) - edgeShift(camera.width - at.x, label.width);
      this.shown.push([label, at]);
      const isPointed = label.region === pointed;
      const opacity = label.presence * (!lit || lit.has(label.region) || isPointed ? 1 : UNLIT);
      this.write(label, at, isPointed ? this.palette.accent : this.palette.labelColours[label.group], opacity);
    }
    return isFading;
  }

  /**
   * @param {Label} label
   * @param {Point} at
   * @param {string} fillStyle
   * @param {number} opacity
   */
  write({ lines, font, height }, { x, y }, fillStyle, opacity) {
    const { context } = this;
    const rows = lines.map((_, row) => y + height * ((row + 0.5) / lines.length - 0.5));
    const halo = { strokeStyle: this.palette.background, lineJoin: "round", lineWidth: 5, globalAlpha: 0.88 * opacity };
    Object.assign(context, { font, fillStyle, textAlign: "center", textBaseline: "middle", ...halo });
    lines.forEach((line, row) => context.strokeText(line, x, rows[row]));
    context.globalAlpha = opacity;
    lines.forEach((line, row) => context.fillText(line, x, rows[row]));
    context.globalAlpha = 1;
  }

  /** @param {Point} point On the screen. */
  regionAt({ x, y }) {
    const isThere = (/** @type {[Label, Point]} */ [{ width, height }, at]) =>
      Math.abs(x - at.x) < width / 2 && Math.abs(y - at.y) < height / 2;
    return this.shown.find(isThere)?.[0].region;
  }
}
