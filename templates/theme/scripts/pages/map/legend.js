/** What the colours mean. Each is also a switch that lights up its papers. */

import { element } from "../../ui/dom.js";
import { t } from "../../ui/strings.js";
import { swatch } from "./palette.js";

/** @import { Colouring } from "./data.js" */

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
