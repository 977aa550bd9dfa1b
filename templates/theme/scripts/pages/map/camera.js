/** Which part of the map is in view. */

/** @import { Box, Point } from "./data.js" */

/** @typedef {Point & {scale: number}} View Its centre, and how many pixels apart neighbouring papers are. */

const CLOSEST = 90;
const MARGIN = 0.94;
const FLIGHT_MS = 450;

export class Camera {
  /**
   * @param {Box} bounds
   * @param {() => void} onMove
   */
  constructor(bounds, onMove) {
    this.bounds = bounds;
    this.onMove = onMove;
    this.width = 1;
    this.height = 1;
    /** @type {View} */
    this.view = this.whole;
    this.flight = 0;
  }

  get whole() {
    return this.framing(this.bounds);
  }

  /** @param {Box} box @returns {View} */
  framing({ left, top, right, bottom }) {
    const scale = MARGIN * Math.min(this.width / (right - left + 2), this.height / (bottom - top + 2));
    return { x: (left + right) / 2, y: (top + bottom) / 2, scale };
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    const zoom = this.view.scale / this.whole.scale;
    [this.width, this.height] = [width, height];
    this.set({ ...this.view, scale: zoom * this.whole.scale });
  }

  /** @param {Point} point @returns {Point} */
  toScreen({ x, y }) {
    const { view } = this;
    return { x: (x - view.x) * view.scale + this.width / 2, y: (y - view.y) * view.scale + this.height / 2 };
  }

  /** @param {Point} point @returns {Point} */
  toMap({ x, y }) {
    const { view } = this;
    return { x: (x - this.width / 2) / view.scale + view.x, y: (y - this.height / 2) / view.scale + view.y };
  }

  /** @param {number} scale */
  allowed(scale) {
    return Math.max(0.7 * this.whole.scale, Math.min(scale, CLOSEST));
  }

  /** @param {View} view */
  set({ x, y, scale }) {
    const { left, top, right, bottom } = this.bounds;
    [x, y] = [Math.max(left, Math.min(x, right)), Math.max(top, Math.min(y, bottom))];
    this.view = { x, y, scale: this.allowed(scale) };
    this.onMove();
  }

  /**
   * The view in which what is at one place on the screen has gone to another.
   * @param {Point} from
   * @param {Point} to
   * @param {number} growth
   * @returns {View}
   */
  moved(from, to, growth) {
    const held = this.toMap(from);
    const scale = this.allowed(this.view.scale * growth);
    return { x: held.x - (to.x - this.width / 2) / scale, y: held.y - (to.y - this.height / 2) / scale, scale };
  }

  /** @param {View} view */
  jump(view) {
    cancelAnimationFrame(this.flight);
    this.set(view);
  }

  /** @param {View} to */
  fly(to) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return this.jump(to);
    const from = this.view;
    const start = performance.now();
    const step = () => {
      const share = 1 - (1 - Math.min((performance.now() - start) / FLIGHT_MS, 1)) ** 3;
      const between = (/** @type {number} */ first, /** @type {number} */ last) => first + (last - first) * share;
      // The view's width changes in step with its centre, so that the destination comes straight on.
      const scale = 1 / between(1 / from.scale, 1 / this.allowed(to.scale));
      this.jump({ x: between(from.x, to.x), y: between(from.y, to.y), scale });
      if (share < 1) this.flight = requestAnimationFrame(step);
    };
    step();
  }

  /** @param {number} growth */
  zoom(growth) {
    this.fly({ ...this.view, scale: this.view.scale * growth });
  }
}
