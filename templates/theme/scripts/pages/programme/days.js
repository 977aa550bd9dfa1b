/** Putting the programme's blocks under the days of one time zone or the other. */

import { element } from "../../ui/dom.js";
import { dayName, hoursOf, offsetsOf, onWall, spanOf } from "./clock.js";

/** @param {Element} holder */
function timesIn(holder) {
  return [...holder.querySelectorAll("time")];
}

/** @param {Element} holder */
export function stampsIn(holder) {
  return timesIn(holder).flatMap((time) => Object.values(spanOf(time)));
}

/**
 * A section for each day. Where the clocks change during the event, each says its offset.
 * @param {Element[]} blocks Each starts with its <time>.
 * @param {boolean} isLocal
 * @returns {Map<string, HTMLElement>} By date, in order.
 */
export function underDays(blocks, isLocal) {
  const dated = blocks.map((block) => ({ block, ...onWall(timesIn(block)[0].dateTime, isLocal) }));
  // Whole days come first, and the rest keep their order.
  dated.sort((a, b) => a.day.localeCompare(b.day) || Number(Boolean(a.time)) - Number(Boolean(b.time)));
  const days = new Map();
  for (const { block, day } of dated) {
    if (!days.has(day)) days.set(day, element("section", { class: "pi-day" }, element("h2", {}, dayName(day, "long"))));
    days.get(day).append(block);
    for (const time of timesIn(block)) if (time.dataset.end) time.textContent = hoursOf(spanOf(time), isLocal, day);
  }
  if (offsetsOf(blocks.flatMap(stampsIn), isLocal).includes("→")) {
    for (const section of days.values()) {
      section.firstChild.append(" ", element("small", {}, offsetsOf(stampsIn(section), isLocal)));
    }
  }
  return days;
}

/** @param {HTMLElement} holder @param {HTMLElement} links @param {boolean} isLocal */
export function regroup(holder, links, isLocal) {
  const blocks = [...holder.querySelectorAll(".pi-block")];
  blocks.sort((a, b) => Date.parse(timesIn(a)[0].dateTime) - Date.parse(timesIn(b)[0].dateTime));
  const days = underDays(blocks, isLocal);
  days.forEach((section, day) => (section.id = `day-${day}`));
  holder.replaceChildren(...days.values());
  links.replaceChildren(...[...days.keys()].map((day) => element("a", { href: `#day-${day}` }, dayName(day, "short"))));
}
