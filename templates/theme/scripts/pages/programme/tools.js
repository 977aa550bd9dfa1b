/** The controls above the programme, and the marks on what is on now. */

import { element } from "../../ui/dom.js";
import { t } from "../../ui/strings.js";
import { actionButton } from "../../ui/widgets.js";
import { differsHere, isWholeDay, offsetsOf, timeOf } from "./clock.js";

/** @import { Slot } from "./plan.js" */

/** @param {string} label @param {[string, string][]} options Values, with their labels. */
function menu(label, options) {
  const items = options.map(([value, text]) => element("option", { value }, text));
  return element("select", { "aria-label": label, autocomplete: "off" }, ...items);
}

/**
 * The menu of time zones. Null if the reader's clocks agree with the event's throughout.
 * @param {Slot[]} slots
 * @param {string} eventZone
 */
export function zoneMenu(slots, eventZone) {
  const stamps = slots.flatMap((slot) => [slot.start, slot.end]);
  if (!stamps.some(differsHere)) return null;
  const name = new Intl.DateTimeFormat().resolvedOptions().timeZone?.replaceAll("_", " ") ?? "";
  const offset = offsetsOf(stamps, true);
  const zone = name.includes("/") ? t("programme.zone", { name, offset }) : offset;
  return menu(t("programme.times_in"), [
    ["event", t("programme.event_time", { zone: eventZone })],
    ["local", t("programme.my_time", { zone })],
  ]);
}

/**
 * The menu of rooms. Null if there is no choice.
 * @param {Slot[]} slots
 */
export function roomMenu(slots) {
  const rooms = [...new Set(slots.map((slot) => slot.room).filter(Boolean))];
  if (rooms.length < 2) return null;
  rooms.sort(new Intl.Collator(undefined, { numeric: true }).compare);
  const options = rooms.map((room) => /** @type {[string, string]} */ ([room, room]));
  return menu(t("programme.room"), [["", t("programme.all_rooms")], ...options]);
}

/**
 * Show one room's events, or all, and head each block with the time of those. One with no room, such as lunch, stays.
 * @param {string} room
 * @param {Map<Slot, HTMLElement>} cards
 */
export function showRoom(room, cards) {
  /** @type {Map<HTMLElement, Slot[]>} */
  const blocks = new Map();
  cards.forEach((card, slot) => {
    card.hidden = Boolean(room && slot.room && slot.room !== room);
    const block = /** @type {HTMLElement} */ (card.closest(".pi-block"));
    if (!blocks.has(block)) blocks.set(block, []);
    if (!card.hidden) blocks.get(block)?.push(slot);
  });
  blocks.forEach((slots, block) => {
    block.hidden = !slots.length;
    if (block.hidden) return;
    const ends = slots.map((slot) => slot.end).sort((a, b) => Date.parse(b) - Date.parse(a));
    const span = { start: slots[0].start, end: ends[0] };
    block.querySelector("time")?.replaceWith(timeOf(span));
    for (const slot of slots) {
      const own = cards.get(slot)?.querySelector(".pi-event-facts time");
      own?.toggleAttribute("hidden", slot.start === span.start && slot.end === span.end);
    }
  });
}

/** @param {HTMLElement} days */
export function papersSwitch(days) {
  const lists = [...days.querySelectorAll("details")];
  const button = actionButton(t("programme.show_papers"), () => {
    const isOn = button.ariaPressed !== "true";
    button.setAttribute("aria-pressed", `${isOn}`);
    lists.forEach((list) => (list.open = isOn));
  });
  button.setAttribute("aria-pressed", "false");
  return lists.length ? button : null;
}

/**
 * Marks the events that are on, each minute. The button leads to them or to the next, and shows only during the event.
 * @param {Map<Slot, HTMLElement>} cards
 */
export function nowButton(cards) {
  const slots = [...cards.keys()].filter((slot) => !isWholeDay(slot.start));
  const unfinished = () => slots.filter((slot) => Date.now() < Date.parse(slot.end));
  const hasBegun = (/** @type {Slot} */ slot) => Date.parse(slot.start) <= Date.now();
  const button = actionButton(t("programme.now"), () => {
    const shown = unfinished().filter((slot) => !cards.get(slot)?.hidden);
    cards.get(shown.filter(hasBegun).at(-1) ?? shown[0])?.scrollIntoView({ block: "center" });
  });
  const mark = () => {
    const on = new Set(unfinished().filter(hasBegun));
    button.hidden = !(slots.some(hasBegun) && unfinished().length);
    cards.forEach((card, slot) => {
      card.querySelector(".pi-now")?.remove();
      if (on.has(slot)) card.firstElementChild?.append(element("b", { class: "pi-now" }, t("programme.now")));
    });
  };
  mark();
  setInterval(mark, 60_000);
  return button;
}
