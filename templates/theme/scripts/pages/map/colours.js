/** The stylesheet's colours and fonts as a canvas needs them, and the legend, whose entries light up their papers. */

import { element } from "../../ui/dom.js";
import { t } from "../../ui/strings.js";

/** @import { Colouring } from "./data.js" */

/** @typedef {ReturnType<typeof readPalette>} Palette */

/**
 * @param {Colouring} colouring
 * @param {number} group
 */
function colourOf({ names }, group) {
  return `var(--pi-map-${group < names.length ? group : "other"})`;
}

/**
 * @param {Colouring} colouring
 * @param {number} group
 */
export function swatch(colouring, group) {
  const made = element("span", { class: "pi-map-swatch" });
  made.style.color = colourOf(colouring, group);
  return made;
}

/**
 * The group that most of some papers are in.
 * @param {Colouring} colouring
 * @param {number[]} papers
 */
export function usualGroup({ names, groups }, papers) {
  const counts = Array(names.length + 1).fill(0);
  for (const paper of papers) counts[groups[paper]]++;
  return counts.indexOf(Math.max(...counts));
}

/**
 * @param {HTMLElement} within
 * @param {Colouring} colouring
 */
export function readPalette(within, colouring) {
  const probe = within.appendChild(element("span", { class: "pi-map-swatch" }));
  const style = getComputedStyle(probe);
  const pixel = /** @type {CanvasRenderingContext2D} */ (
    element("canvas").getContext("2d", { willReadFrequently: true })
  );
  /** @param {string} colour */
  const resolved = (colour) => {
    probe.style.color = colour;
    return style.color;
  };
  /** An owner may write a colour in any notation, so it is painted to learn its red, green and blue. */
  const channels = (/** @type {string} */ colour) => {
    pixel.fillStyle = resolved(colour);
    pixel.fillRect(0, 0, 1, 1);
    return [...pixel.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
  };
  const groups = [...colouring.names, ""].map((_, group) => colourOf(colouring, group));
  const palette = {
    groups: groups.map(channels),
    labelColours: groups.map((colour) => resolved(`color-mix(in oklab, ${colour} 32%, var(--pi-text))`)),
    text: resolved("var(--pi-text)"),
    background: resolved("var(--pi-bg)"),
    accent: resolved("var(--pi-accent)"),
    star: resolved("var(--pi-map-star)"),
    serif: style.getPropertyValue("--pi-serif") || "serif",
    sans: style.fontFamily,
  };
  probe.remove();
  return palette;
}

/**
 * @param {Colouring} colouring
 * @param {number} group
 */
export function groupName({ names }, group) {
  return names[group] ?? t("map.other");
}

export class Legend {
  /**
   * @param {HTMLElement} box
   * @param {Colouring[]} colourings
   * @param {(by: string) => void} onColouring
   * @param {(group: number) => void} onToggle
   */
  constructor(box, colourings, onColouring, onToggle) {
    this.box = box;
    this.onToggle = onToggle;
    /** @type {HTMLElement[]} */
    this.buttons = [];
    this.menu = element("select", {}, ...colourings.map(({ by }) => new Option(t(`map.by.${by}`), by)));
    this.menu.onchange = () => onColouring(this.menu.value);
    if (colourings.length > 1) box.append(element("label", {}, t("map.colour_by"), " ", this.menu));
  }

  /** @param {Colouring} colouring */
  fill(colouring) {
    const used = colouring.names.length + Number(colouring.groups.includes(colouring.names.length));
    this.menu.value = colouring.by;
    for (const button of this.buttons) button.remove();
    this.buttons = Array.from({ length: colouring.names.length ? used : 0 }, (_, group) => {
      const button = element("button", { type: "button" }, swatch(colouring, group), groupName(colouring, group));
      button.onclick = () => this.onToggle(group);
      return button;
    });
    this.box.append(...this.buttons);
  }

  /** @param {number[]} groups */
  press(groups) {
    this.buttons.forEach((button, group) => button.setAttribute("aria-pressed", String(groups.includes(group))));
  }
}
