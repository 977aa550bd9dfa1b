/** The map's state in its address. Its other parameters are those of the search page. */

import { PageState } from "../../ui/page-state.js";

/** @import { Camera, View } from "./camera.js" */
/** @import { MapData, Point } from "./data.js" */

// No field's name has a dot, so none of these is a filter's.
export const VIEW = "map.view";
export const REGION = "map.region";
export const OUTLINE = "map.outline";
export const COLOUR = "map.colour";
export const GROUP = "map.group";
export const PAPER = "paper";
export const OTHER_GROUP = "~";

const STEPS = 10000; // In the map's radius.

export class MapAddress extends PageState {
  /**
   * @param {MapData} mapData
   * @param {() => void} onNavigate
   */
  constructor(mapData, onNavigate) {
    super(onNavigate);
    this.mapData = mapData;
  }

  get region() {
    const key = this.parameters.get(REGION);
    return this.mapData.regions.find((region) => region.key === key);
  }

  get colouring() {
    const { colourings } = this.mapData;
    const by = this.parameters.get(COLOUR);
    return colourings.find((each) => each.by === by) ?? colourings[0];
  }

  /** The places in the legend that are switched on. */
  get groups() {
    const chosen = this.parameters.getAll(GROUP);
    return [...this.colouring.names, OTHER_GROUP].flatMap((name, group) => (chosen.includes(name) ? [group] : []));
  }

  /** @returns {Point[]} */
  get outline() {
    const values = this.distances(OUTLINE);
    if (values.length < 6 || values.length % 2) return [];
    return values.flatMap((x, at) => (at % 2 ? [] : [{ x, y: values[at + 1] }]));
  }

  /** @param {Camera} camera @returns {View | undefined} */
  view({ width, height }) {
    const [x, y, breadth] = this.distances(VIEW);
    return breadth > 0 ? { x, y, scale: Math.min(width, height) / breadth } : undefined;
  }

  /** @param {Camera} camera @param {View} view */
  writtenView({ width, height, whole }, { x, y, scale }) {
    const isWhole = Math.abs(scale / whole.scale - 1) < 0.001 && Math.hypot(x - whole.x, y - whole.y) * scale < 1;
    return isWhole ? "" : this.written([x, y, Math.min(width, height) / scale]);
  }

  /** @param {number[]} distances */
  written(distances) {
    return distances.map((distance) => Math.round((distance / this.mapData.radius) * STEPS)).join("_");
  }

  /** @param {string} name */
  distances(name) {
    const values = this.parameters.get(name)?.split("_").map(Number) ?? [];
    return values.every(Number.isFinite) ? values.map((value) => (value / STEPS) * this.mapData.radius) : [];
  }
}
