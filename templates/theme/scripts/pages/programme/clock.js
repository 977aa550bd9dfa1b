/** Times in the event's zone or the reader's. generator/pages/programme/wording.py writes them the same way. */

import { t, usable } from "../../ui/strings.js";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/**
 * What a clock on the wall shows. A stamp holds the event's own offset, so the browser needs no rules for its zone.
 * @param {string} stamp Such as 2026-10-25T09:00+01:00, or a date alone.
 * @param {boolean} isLocal Whether the reader's zone is wanted.
 * @returns {{day: string, time: string, offset: number}} The offset is in minutes east of UTC.
 */
export function onWall(stamp, isLocal) {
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
  return onWall(stamp, true).offset !== onWall(stamp, false).offset;
}

/** @type {Partial<Record<string, Intl.DateTimeFormat>>} */
const dayFormats = {};

/** @param {string} day @param {"long" | "short"} length */
export function dayName(day, length) {
  /** @type {Intl.DateTimeFormatOptions} */
  const parts = length === "long" ? { dateStyle: "full" } : { weekday: "short", month: "short", day: "numeric" };
  const format = (dayFormats[length] ??= new Intl.DateTimeFormat(usable(PROVIDED.language), {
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
  const names = [...new Set(inOrder.map((stamp) => onWall(stamp, isLocal).offset))].map((offset) => {
    const [hours, minutes] = [Math.floor(Math.abs(offset) / 60), Math.abs(offset) % 60];
    return offset ? `UTC${offset > 0 ? "+" : "−"}${hours}${minutes ? `:${`${minutes}`.padStart(2, "0")}` : ""}` : "UTC";
  });
  return names.join(" → ");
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
  const [from, to] = [onWall(start, isLocal), onWall(end, isLocal)];
  const begins = from.day === knownDay ? from.time : `${dayName(from.day, "short")} ${from.time}`;
  const lastDay = to.day !== from.day && length >= DAY / 2 ? `${dayName(to.day, "short")} ` : "";
  return length ? `${begins}–${lastDay}${to.time}` : begins;
}

/** @param {HTMLTimeElement} time */
export function spanOf(time) {
  return { start: time.dateTime, end: time.dataset.end ?? time.dateTime };
}
