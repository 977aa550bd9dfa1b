/** What is drawn over the dots: stars, rings, the lines to related papers, and a drawn outline. */

/** @import { Palette } from "./colours.js" */
/** @import { Point } from "./data.js" */

const STAR = Array.from({ length: 10 }, (_, corner) => {
  const angle = (corner * Math.PI) / 5;
  const reach = corner % 2 ? 0.48 : 1;
  return { x: reach * Math.sin(angle), y: -reach * Math.cos(angle) };
});

/** Places are on the screen. */
export class Overlay {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Palette} palette
   * @param {number} radius Of a dot.
   */
  constructor(context, palette, radius) {
    this.context = context;
    this.palette = palette;
    this.radius = radius;
  }

  /** @param {Point[]} corners */
  trace(corners) {
    this.context.beginPath();
    for (const { x, y } of corners) this.context.lineTo(x, y);
    this.context.closePath();
  }

  /** @param {string} strokeStyle @param {number} lineWidth */
  stroke(strokeStyle, lineWidth) {
    Object.assign(this.context, { strokeStyle, lineWidth }).stroke();
  }

  /** @param {Point[]} places */
  stars(places) {
    const size = places.length > 150 ? 1.5 * this.radius + 1.5 : 1.2 * this.radius + 4.5;
    this.context.fillStyle = this.palette.star;
    for (const { x, y } of places) {
      this.trace(STAR.map((corner) => ({ x: x + size * corner.x, y: y + size * corner.y })));
      this.context.fill();
      this.stroke("#5c3d00", size / 9);
    }
  }

  /** @param {Point} at @param {number} gap */
  ring({ x, y }, gap) {
    this.context.beginPath();
    this.context.arc(x, y, this.radius + gap, 0, 2 * Math.PI);
    this.stroke(this.palette.background, gap + 1);
    this.stroke(this.palette.text, gap / 2);
  }

  /** @param {Point} at @param {Point[]} related */
  chosen(at, related) {
    for (const other of related) {
      this.context.globalAlpha = 0.25;
      this.trace([at, other]);
      this.stroke(this.palette.text, 1);
      this.context.globalAlpha = 1;
      this.ring(other, 2);
    }
    this.ring(at, 5);
  }

  /** @param {Point[]} corners */
  outline(corners) {
    const { context, palette } = this;
    this.trace(corners);
    Object.assign(context, { globalAlpha: 0.06, fillStyle: palette.accent }).fill("evenodd");
    context.globalAlpha = 1;
    context.setLineDash([6, 4]);
    this.stroke(palette.accent, 1.5);
    context.setLineDash([]);
  }
}
