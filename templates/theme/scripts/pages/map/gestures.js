/** What the mouse, fingers, keys and the picture's buttons do to the map. */

import { OUTLINE, REGION } from "./address.js";
import { Tooltip } from "./paper-views.js";
import { shapeOf } from "./selection.js";

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "./data.js" */
/** @import { MapPage } from "./page.js" */

/**
 * Places are on the screen, from the picture's corner.
 * @typedef {object} Listener
 * @property {(at: Point | undefined) => void} hover
 * @property {(at: Point, byTouch: boolean) => void} tap
 * @property {() => boolean} isSelecting
 * @property {(outline: Point[], isDone: boolean) => void} draw
 */

const TAP_TOLERANCE = { mouse: 4, touch: 9 }; // A press that moves fewer pixels is a tap.
const KEY_STEP = 80;
/** @type {Record<string, [number, number, number]>} Across, down and growth. */
const KEYS = {
  ArrowLeft: [1, 0, 1], ArrowRight: [-1, 0, 1], ArrowUp: [0, 1, 1], ArrowDown: [0, -1, 1],
  "+": [0, 0, 1.5], "=": [0, 0, 1.5], "-": [0, 0, 1 / 1.5],
};

/** @param {Point} one @param {Point} other */
function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** @param {Point} one @param {Point} other */
function midway(one, other) {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}

class Gestures {
  /**
   * @param {HTMLElement} surface
   * @param {Camera} camera
   * @param {Listener} listener
   */
  constructor(surface, camera, listener) {
    this.surface = surface;
    this.camera = camera;
    this.listener = listener;
    /** @type {Map<number, Point>} */
    this.pressed = new Map();
    this.isTap = false;
    /** @type {Point[] | undefined} */
    this.outline = undefined;
    surface.onpointerdown = (event) => this.press(event);
    surface.onpointermove = (event) => this.move(event);
    surface.onpointerup = surface.onpointercancel = (event) => this.release(event);
    surface.onpointerleave = () => listener.hover(undefined);
    surface.ondblclick = (event) => camera.fly(camera.moved(this.placeOf(event), this.placeOf(event), 2));
    surface.onkeydown = (event) => this.key(event);
    surface.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
  }

  /** @param {MouseEvent} event */
  placeOf({ clientX, clientY }) {
    const { left, top } = this.surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (event.button) return;
    const at = this.placeOf(event);
    this.surface.setPointerCapture(event.pointerId);
    this.pressed.set(event.pointerId, at);
    this.isTap = this.pressed.size === 1;
    if (this.outline) this.listener.draw([], false); // A second finger makes it a pinch.
    this.outline = this.isTap && (event.shiftKey || this.listener.isSelecting()) ? [at] : undefined;
  }

  /** @param {PointerEvent} event */
  move(event) {
    const was = this.pressed.get(event.pointerId);
    const at = this.placeOf(event);
    if (!was) return this.listener.hover(at);
    const tolerance = event.pointerType === "touch" ? TAP_TOLERANCE.touch : TAP_TOLERANCE.mouse;
    if (this.isTap && distance(was, at) < tolerance) return;
    this.isTap = false;
    this.listener.hover(undefined);
    this.pressed.set(event.pointerId, at);
    if (this.outline) {
      this.outline.push(at);
      return this.listener.draw(this.outline, false);
    }
    const other = [...this.pressed.values()].find((each) => each !== at);
    if (!other) return this.camera.jump(this.camera.moved(was, at, 1));
    const growth = (distance(at, other) || 1) / (distance(was, other) || 1);
    this.camera.jump(this.camera.moved(midway(was, other), midway(at, other), growth));
  }

  /** @param {PointerEvent} event */
  release(event) {
    if (!this.pressed.delete(event.pointerId)) return;
    const isMeant = event.type === "pointerup";
    if (this.isTap && isMeant) this.listener.tap(this.placeOf(event), event.pointerType === "touch");
    else if (this.outline) this.listener.draw(isMeant ? this.outline : [], isMeant);
    this.outline = undefined;
  }

  /** @param {WheelEvent} event */
  wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    const speed = event.ctrlKey ? 0.01 : 0.0025; // A pinch on a touchpad comes as small turns, with Ctrl.
    const at = this.placeOf(event);
    const change = Math.max(-0.5, Math.min(-pixels * speed, 0.5));
    this.listener.hover(undefined);
    this.camera.jump(this.camera.moved(at, at, Math.exp(change)));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (!(event.key in KEYS) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const [across, down, growth] = KEYS[event.key];
    const middle = { x: this.camera.width / 2, y: this.camera.height / 2 };
    const to = { x: middle.x + across * KEY_STEP, y: middle.y + down * KEY_STEP };
    this.camera.jump(this.camera.moved(middle, to, growth));
  }
}

const REACH = { mouse: 8, touch: 20 }; // How many pixels from a dot still mean it.

/** @param {MapPage} page */
export function startPointing(page) {
  const { mapData, address, picture, camera } = page;
  const surface = page.part("picture");
  const selector = page.part("select");
  const tip = new Tooltip(page.part("tip"), mapData);
  const isSelecting = () => selector.getAttribute("aria-pressed") === "true";
  const select = (/** @type {boolean} */ on) => selector.setAttribute("aria-pressed", String(on));

  selector.onclick = () => select(!isSelecting());
  page.part("zoom-in").onclick = () => camera.zoom(2);
  page.part("zoom-out").onclick = () => camera.zoom(1 / 2);
  page.part("whole").onclick = () => camera.fly(camera.whole);
  page.root.addEventListener("keydown", ({ key, target }) => {
    if (key !== "Escape" || target instanceof HTMLTextAreaElement) return;
    if (isSelecting()) select(false);
    else page.closeCard();
  });

  return new Gestures(surface, camera, {
    isSelecting,
    hover(at) {
      const pointed = at ? picture.targetAt(at, REACH.mouse) : {};
      const was = picture.marked.pointed;
      if (pointed.paper !== was.paper || pointed.region !== was.region) picture.mark({ pointed });
      surface.toggleAttribute("data-pointing", Boolean(pointed.region) || pointed.paper !== undefined);
      tip.show(pointed.paper, at);
    },
    tap(at, byTouch) {
      const { paper, region } = picture.targetAt(at, byTouch ? REACH.touch : REACH.mouse);
      tip.show(undefined);
      if (region) page.chooseRegion(region);
      else if (paper !== undefined) page.choosePaper(paper);
      else page.closeCard();
    },
    draw(stroke, isDone) {
      const outline = shapeOf(stroke).map((corner) => camera.toMap(corner));
      if (!isDone || outline.length < 3) return picture.mark({ outline: stroke.length ? outline : address.outline });
      select(false);
      page.change({ [OUTLINE]: [address.written(outline.flatMap(({ x, y }) => [x, y]))], [REGION]: [] });
      page.side.open("papers");
    },
  });
}
