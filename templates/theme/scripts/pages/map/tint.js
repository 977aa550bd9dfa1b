/** A tint under the dots, which makes each group stand out as an area. It is painted small, and then only moved. */

/** @import { Camera } from "./camera.js" */
/** @import { MapData } from "./data.js" */

const PIXELS = 320; // Across the map.
const REACH = 6; // Of one paper's tint, in those pixels.
const STRENGTH = 0.2;
const GONE_AT_ZOOM = 9;

export class Tint {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {MapData} mapData
   */
  constructor(context, mapData) {
    this.context = context;
    this.mapData = mapData;
    const { left, top, right, bottom } = mapData.bounds;
    /** The map's distance across one pixel. A small map has few, since a tint must reach the next paper. */
    this.step = Math.max(Math.max(right - left, bottom - top) / PIXELS, 0.4);
    const border = (REACH + 1) * this.step;
    this.corner = { x: left - border, y: top - border };
    const { canvas } = context;
    canvas.width = Math.ceil((right - left + 2 * border) / this.step);
    canvas.height = Math.ceil((bottom - top + 2 * border) / this.step);
    Object.assign(canvas.style, { width: `${canvas.width}px`, height: `${canvas.height}px` });
  }

  /**
   * @param {number[]} groups
   * @param {number[][]} colours
   * @param {Uint8Array | undefined} lit
   */
  paint(groups, colours, lit) {
    const { mapData, step, corner } = this;
    const { width, height } = this.context.canvas;
    let sums = new Float32Array(4 * width * height);
    for (let paper = 0; paper < mapData.size; paper++) {
      if (lit && !lit[paper]) continue;
      const x = (mapData.x[paper] - corner.x) / step;
      const y = (mapData.y[paper] - corner.y) / step;
      const at = 4 * (Math.floor(y) * width + Math.floor(x));
      const colour = colours[groups[paper]];
      for (let channel = 0; channel < 4; channel++) sums[at + channel] += channel < 3 ? colour[channel] : 1;
    }
    for (const stride of [4, 4 * width, 4, 4 * width]) sums = blurred(sums, stride, step > 1 ? 1 : REACH / 2);
    const image = new ImageData(width, height);
    for (let at = 0; at < sums.length; at += 4) {
      const papers = sums[at + 3];
      for (let channel = 0; channel < 3; channel++) image.data[at + channel] = sums[at + channel] / papers;
      image.data[at + 3] = 255 * STRENGTH * Math.tanh((1.6 * papers) / step ** 2);
    }
    this.context.putImageData(image, 0, 0);
  }

  /** @param {Camera} camera */
  follow(camera) {
    const { x, y } = camera.toScreen(this.corner);
    const { scale } = camera.view;
    const opacity = Math.min(1, 1.3 * (1 - scale / camera.whole.scale / GONE_AT_ZOOM));
    const { canvas } = this.context;
    canvas.hidden = opacity <= 0;
    Object.assign(canvas.style, { opacity, transform: `translate(${x}px, ${y}px) scale(${scale * this.step})` });
  }
}

/**
 * Each value as the mean of those around it, in one direction.
 * @param {Float32Array} values
 * @param {number} stride
 * @param {number} reach
 */
function blurred(values, stride, reach) {
  const means = new Float32Array(values.length);
  for (let at = reach * stride; at < values.length - reach * stride; at++) {
    let sum = 0;
    for (let step = -reach; step <= reach; step++) sum += values[at + step * stride];
    means[at] = sum / (2 * reach + 1);
  }
  return means;
}
