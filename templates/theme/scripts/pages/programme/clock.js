/** Times and days in the event's zone or the reader's, written as generator/pages/kinds/conference/ writes them. */

import { element } from "../../ui/dom.js";
import { t, validLocale } from "../../ui/strings.js";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/**
 * What a clock on the wall shows. A stamp holds the event's own offset, so the browser needs no rules for its zone.
 * @param {string} stamp Such as 2026-10-25T09:00+01:00, or a date alone.
 * @param {boolean} isLocal Whether the reader's zone is wanted.
 * @returns {{day: string, time: string, offset: number}} The offset is in minutes east of UTC.
 */
export function wallClock(stamp, isLocal) {
  if (isWholeDay(stamp)) return { day: stamp, time: "", offset: 0 };
  const instant = Date.parse(stamp);
  const own = (Date.parse(`${stamp.slice(0, 16)}Z`) - instant) / MINUTE;
  const offset = isLocal ? -new Date(instant).getTimezoneOffset() : own;
  const shifted = new Date(instant + offset * MINUTE).toISOString();
  return { day: shifted.slice(0, 10), time: shifted.slice(11, 16), offset };
}

/** @param {string} stamp */
export function isWholeDay(stamp) {
  return !stamp.includes("T");
}

/** @param {string} stamp Whether the reader's clock then differs from the event's. */
export function differsHere(stamp) {
  return wallClock(stamp, true).offset !== wallClock(stamp, false).offset;
}

/** @type {Partial<Record<string, Intl.DateTimeFormat>>} */
const dayFormats = {};

/** @param {string} day @param {"long" | "short"} length */
export function dayName(day, length) {
  /** @type {Intl.DateTimeFormatOptions} */
  const parts = length === "long" ? { dateStyle: "full" } : { weekday: "short", month: "short", day: "numeric" };
  const format = (dayFormats[length] ??= new Intl.DateTimeFormat(validLocale(PROVIDED.language), {
    ...parts,
    timeZone: "UTC",
  }));
  return format.format(Date.parse(day));
}

/**
 * Such as "UTC+2 → UTC+1", when the clocks change among these times.
 * @param {string[]} stamps
 * @param {boolean} isLocal
 */
export function offsetsOf(stamps, isLocal) {
  const inOrder = stamps.filter((stamp) => !isWholeDay(stamp)).sort((a, b) => Date.parse(a) - Date.parse(b));
  const offsets = new Set(inOrder.map((stamp) => wallClock(stamp, isLocal).offset));
  return [...offsets].map(offsetName).join(" → ");
}

/** @param {number} offset In minutes east of UTC. */
function offsetName(offset) {
  if (!offset) return "UTC";
  const sign = offset > 0 ? "+" : "−";
  const hours = Math.floor(Math.abs(offset) / 60);
  const minutes = Math.abs(offset) % 60;
  return minutes ? `UTC${sign}${hours}:${String(minutes).padStart(2, "0")}` : `UTC${sign}${hours}`;
}

/**
 * @param {{start: string, end: string}} span
 * @param {boolean} isLocal
 * @param {string} [knownDay] A start on any other day says which.
 */
export function hoursOf({ start, end }, isLocal, knownDay) {
  const length = Date.parse(end) - Date.parse(start);
  if (isWholeDay(start)) {
    const last = new Date(Date.parse(end) - DAY).toISOString().slice(0, 10);
    return last === start ? t("programme.all_day") : t("programme.until", { day: dayName(last, "short") });
  }
  const from = wallClock(start, isLocal);
  const to = wallClock(end, isLocal);
  const begins = from.day === knownDay ? from.time : `${dayName(from.day, "short")} ${from.time}`;
  const lastDay = to.day !== from.day && length >= DAY / 2 ? `${dayName(to.day, "short")} ` : "";
  return length ? `${begins}–${lastDay}${to.time}` : begins;
}

/** @param {{start: string, end: string}} span */
export function timeOf(span) {
  const time = element("time", { datetime: span.start }, hoursOf(span, false));
  if (!isWholeDay(span.start)) time.dataset.end = span.end;
  return time;
}

/** @param {HTMLTimeElement} time */
export function spanOf(time) {
  return { start: time.dateTime, end: time.dataset.end ?? time.dateTime };
}

/** @param {Element} holder */
function timesIn(holder) {
  return [...holder.querySelectorAll("time")];
}

/** @param {Element} holder */
function stampsIn(holder) {
  return timesIn(holder).flatMap((time) => Object.values(spanOf(time)));
}

/**
 * A section for each day. Where the clocks change during the event, each says its offset.
 * @param {Element[]} blocks Each starts with its <time>.
 * @param {boolean} isLocal
 * @returns {Map<string, HTMLElement>} By date, in order.
 */
export function underDays(blocks, isLocal) {
  const dated = blocks.map((block) => ({ block, ...wallClock(timesIn(block)[0].dateTime, isLocal) }));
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
  links.replaceChildren();
  days.forEach((section, day) => {
    section.id = `day-${day}`;
    section.hidden = !section.querySelector(".pi-block:not([hidden])");
    if (!section.hidden) links.append(element("a", { href: `#day-${day}` }, dayName(day, "short")));
  });
  holder.replaceChildren(...days.values());
}
