/**
 * The papers as dots, written straight into pixels. Dots do not overlap, so a frame costs no more than the screen has
 * pixels, however many papers there are. A canvas's own circles would take many times as long.
 */

/** @import { Camera } from "./camera.js" */
/** @import { MapData } from "./data.js" */

/** @typedef {{offsets: Int32Array, opacities: Uint8Array}} Stamp */

const PHASES = 3; // A dot may stand at this many places within a pixel, each way.
const LIT = 0.92;
const UNLIT = 0.17;
const FEW_LIT = 0.05; // Up to this share of the papers, the lit ones are enlarged until they can be found.

/** @param {number} scale */
export function dotRadius(scale) {
  return Math.max(0.72, Math.min(0.36 * scale, 1.6 + 0.13 * scale, 7));
}

/**
 * @param {number} radius
 * @param {number} opacity
 * @param {number} width Of the image.
 * @returns {Stamp[]}
 */
function stampsOf(radius, opacity, width) {
  const reach = Math.ceil(radius) + 1;
  return Array.from({ length: PHASES * PHASES }, (_, phase) => {
    const [x, y] = [phase % PHASES, Math.floor(phase / PHASES)].map((step) => (step + 0.5) / PHASES - 0.5);
    const [offsets, opacities] = /** @type {number[][]} */ ([[], []]);
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        const covered = Math.min(radius + 0.5 - Math.hypot(across - x, down - y), 1);
        if (covered <= 0) continue;
        offsets.push(down * width + across);
        opacities.push(255 * covered * opacity);
      }
    }
    return { offsets: Int32Array.from(offsets), opacities: Uint8Array.from(opacities) };
  });
}

export class Dots {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {MapData} mapData
   */
  constructor(context, mapData) {
    this.context = context;
    this.mapData = mapData;
    this.image = new ImageData(1, 1);
    this.margin = 0;
  }

  /**
   * @param {Camera} camera
   * @param {number[]} groups
   * @param {number[][]} colours Each group's red, green and blue.
   * @param {Uint8Array | undefined} lit
   */
  draw(camera, groups, colours, lit) {
    const density = this.context.canvas.width / camera.width;
    this.clear(2 * Math.ceil(dotRadius(Infinity) * density + 2));
    const packed = Int32Array.from(colours, ([red, green, blue]) => red | (green << 8) | (blue << 16));
    const radius = dotRadius(camera.view.scale);
    const isFew = lit && lit.reduce((sum, bit) => sum + bit, 0) <= Math.max(FEW_LIT * lit.length, 20);
    const litRadius = isFew ? Math.max(radius, lit.length > 20000 ? 1.8 : 2.8) : radius;
    if (lit) this.stamp(camera, stampsOf(radius * density, UNLIT, this.image.width), groups, packed, lit, 0);
    this.stamp(camera, stampsOf(litRadius * density, LIT, this.image.width), groups, packed, lit, 1);
    this.context.putImageData(this.image, -this.margin, -this.margin);
  }

  /** @param {number} margin Room round the canvas for the dots that its edges cut. */
  clear(margin) {
    const { canvas } = this.context;
    const width = canvas.width + 2 * margin;
    const height = canvas.height + 2 * margin;
    if (this.image.width === width && this.image.height === height) this.image.data.fill(0);
    else this.image = new ImageData(width, height);
    this.margin = margin;
  }

  /**
   * @param {Camera} camera
   * @param {Stamp[]} stamps
   * @param {number[]} groups
   * @param {Int32Array} colours
   * @param {Uint8Array | undefined} lit
   * @param {number} wanted The value in `lit` of the papers to draw.
   */
  stamp(camera, stamps, groups, colours, lit, wanted) {
    const { width, height, data } = this.image;
    const { x: xs, y: ys, size } = this.mapData;
    const pixels = new Int32Array(data.buffer);
    const density = this.context.canvas.width / camera.width;
    const edge = this.margin / 2;
    const origin = camera.toScreen({ x: 0, y: 0 });
    const scale = camera.view.scale * density;
    const left = origin.x * density + this.margin;
    const top = origin.y * density + this.margin;
    for (let paper = 0; paper < size; paper++) {
      const x = left + xs[paper] * scale;
      const y = top + ys[paper] * scale;
      if (x < edge || y < edge || x >= width - edge || y >= height - edge || (lit && lit[paper] !== wanted)) continue;
      const { offsets, opacities } = stamps[(((y * PHASES) | 0) % PHASES) * PHASES + (((x * PHASES) | 0) % PHASES)];
      const centre = (y | 0) * width + (x | 0);
      const colour = colours[groups[paper]];
      for (let at = 0; at < offsets.length; at++) {
        const pixel = centre + offsets[at];
        if (opacities[at] > pixels[pixel] >>> 24) pixels[pixel] = colour | (opacities[at] << 24);
      }
    }
  }
}
