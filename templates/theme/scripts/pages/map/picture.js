/** The picture: three canvases, each drawn again only when what it shows has changed. */

import { element } from "../../ui/dom.js";
import { Camera } from "./camera.js";
import { readPalette } from "./colours.js";
import { Dots, dotRadius } from "./dots.js";
import { Labels } from "./labels.js";
import { Overlay } from "./overlay.js";
import { Tint } from "./tint.js";

/** @import { MapData, Colouring, Point, Region } from "./data.js" */

/**
 * @typedef {{paper?: number, region?: Region}} Target
 *
 * @typedef {object} Marked
 * @property {number[]} stars
 * @property {number[]} chosen A paper, and then those related to it.
 * @property {Point[]} outline
 * @property {Target} pointed
 */

const MOST_DENSITY = 2;
const LIT_REGION = 0.15; // A name stays bright if this share of its papers are lit.

export class Picture {
  /**
   * @param {HTMLElement} surface
   * @param {MapData} mapData
   * @param {() => void} onMove
   */
  constructor(surface, mapData, onMove) {
    this.surface = surface;
    this.mapData = mapData;
    const [tint, dots, top] = [0, 1, 2].map(
      () => /** @type {CanvasRenderingContext2D} */ (surface.appendChild(element("canvas")).getContext("2d")),
    );
    this.tint = new Tint(tint, mapData);
    this.dots = new Dots(dots, mapData);
    this.top = top;
    this.colouring = mapData.colourings[0];
    this.palette = readPalette(surface, this.colouring);
    /** @type {Uint8Array | undefined} */
    this.lit = undefined;
    /** @type {Set<Region> | undefined} */
    this.litRegions = undefined;
    /** @type {Marked} */
    this.marked = { stars: [], chosen: [], outline: [], pointed: {} };
    /** @type {Labels | undefined} */
    this.labels = undefined;
    /** @type {Set<"tint" | "dots" | "labels" | "marks">} */
    this.stale = new Set();
    this.camera = new Camera(mapData.bounds, () => {
      this.redraw("dots");
      onMove();
    });
    this.resize();
    this.redraw("tint");
    new ResizeObserver(() => this.resize()).observe(surface);
    new MutationObserver(() => this.recolour()).observe(document.body, { attributeFilter: ["data-md-color-scheme"] });
  }

  resize() {
    const { clientWidth: width, clientHeight: height } = this.surface;
    if (!width || !height || (width === this.camera.width && height === this.camera.height)) return;
    this.camera.resize(width, height);
    this.redraw("labels");
  }

  /** @param {Colouring} colouring */
  recolour(colouring = this.colouring) {
    this.colouring = colouring;
    this.palette = readPalette(this.surface, colouring);
    this.redraw("tint", "dots", "labels");
  }

  /** @param {number[] | undefined} papers With none given, every paper is bright. */
  light(papers) {
    const lit = papers && new Uint8Array(this.mapData.size);
    if (lit) for (const paper of papers) lit[paper] = 1;
    const isLit = (/** @type {Region} */ region) =>
      region.papers.filter((paper) => lit?.[paper]).length >= LIT_REGION * region.papers.length;
    this.lit = lit;
    this.litRegions = lit && new Set(this.mapData.regions.filter(isLit));
    this.redraw("tint", "dots");
  }

  /** @param {Partial<Marked>} changes */
  mark(changes) {
    Object.assign(this.marked, changes);
    this.redraw("marks");
  }

  /**
   * The region or paper at a point. A name wins over the dots under it, until they are large enough to aim at.
   * Lit papers win over dim ones.
   * @param {Point} at On the screen.
   * @param {number} reach In pixels.
   * @returns {Target}
   */
  targetAt(at, reach) {
    const { mapData, camera } = this;
    const place = camera.toMap(at);
    const { scale } = camera.view;
    const region = this.labels?.regionAt(at);
    const radius = dotRadius(scale);
    if (region && (radius < 4 || mapData.nearest(place, radius / scale) === undefined)) return { region };
    const within = (radius + reach) / scale;
    const underPointer = radius < 4 ? undefined : mapData.nearest(place, radius / scale);
    return { paper: underPointer ?? mapData.nearest(place, within, this.lit) ?? mapData.nearest(place, within) };
  }

  /** @param {...("tint" | "dots" | "labels" | "marks")} parts */
  redraw(...parts) {
    if (!this.stale.size) requestAnimationFrame(() => this.draw());
    for (const part of parts) this.stale.add(part);
  }

  draw() {
    const { mapData, camera, colouring, palette, stale, lit } = this;
    this.stale = new Set();
    const density = Math.min(devicePixelRatio, MOST_DENSITY);
    const size = { width: Math.round(camera.width * density), height: Math.round(camera.height * density) };
    for (const { canvas } of [this.dots.context, this.top]) {
      if (canvas.width === size.width && canvas.height === size.height) continue;
      Object.assign(canvas, size);
      stale.add("dots");
    }
    if (stale.has("tint")) this.tint.paint(colouring.groups, palette.groups, lit);
    if (stale.has("labels")) this.labels = new Labels(this.top, mapData.regions, colouring, palette, camera);
    if (stale.has("dots")) {
      this.tint.follow(camera);
      this.dots.draw(camera, colouring.groups, palette.groups, lit);
    }
    this.top.setTransform(density, 0, 0, density, 0, 0);
    this.drawTop();
  }

  drawTop() {
    const { mapData, camera, top } = this;
    const { stars, chosen, outline, pointed } = this.marked;
    const onScreen = (/** @type {number} */ paper) => camera.toScreen(mapData.place(paper));
    const isInView = (/** @type {Point} */ { x, y }) => x > 0 && y > 0 && x < camera.width && y < camera.height;
    const marks = new Overlay(top, this.palette, dotRadius(camera.view.scale));
    top.clearRect(0, 0, camera.width, camera.height);
    if (outline.length) marks.outline(outline.map((corner) => camera.toScreen(corner)));
    if (this.labels?.draw(camera, this.litRegions, pointed.region)) this.redraw("marks");
    if (chosen.length) marks.chosen(onScreen(chosen[0]), chosen.slice(1).map(onScreen));
    marks.stars(stars.map(onScreen).filter(isInView));
    if (pointed.paper !== undefined) marks.ring(onScreen(pointed.paper), 3);
  }
}
