/** The reader's schedule as iCalendar (RFC 5545). Its events have the UIDs that they have in programme.ics. */

import { siteUrl } from "../../ui/addresses.js";
import { t } from "../../ui/strings.js";
import { isWholeDay } from "./clock.js";
import { bookingsByKey, isOfAnotherYear } from "./plan.js";

/** @import { Sent } from "../../reading-list/schedule-choices.js" */
/** @import { Booking, Programme, Visit } from "./plan.js" */

const LINE_BYTES = 75;
/** The basis of an entry that the calendar was told to cancel. */
const CANCELLED = -1;

/** @param {string} text */
function escaped(text) {
  return text.replace(/[\\;,]/g, "\\$&").replace(/\r\n?|\n/g, "\\n");
}

/** @param {string} line It is never broken inside a character. */
function folded(line) {
  const encoder = new TextEncoder();
  let text = "";
  let used = 0;
  for (const character of line) {
    const size = encoder.encode(character).length;
    if (used + size > LINE_BYTES) [text, used] = [`${text}\r\n `, 1];
    text += character;
    used += size;
  }
  return `${text}\r\n`;
}

/** @param {string} name @param {string} stamp */
function timeLine(name, stamp) {
  if (isWholeDay(stamp)) return `${name};VALUE=DATE:${stamp.replaceAll("-", "")}`;
  return `${name}:${new Date(stamp).toISOString().replace(/[-:]|\.\d+/g, "")}`;
}

/** @param {Sent} entry @param {(string | false)[]} details */
function entryLines({ uid, sequence, start }, details) {
  const opening = [`UID:${uid}`, `SEQUENCE:${sequence}`, timeLine("DTSTAMP", new Date().toISOString())];
  return ["BEGIN:VEVENT", ...opening, timeLine("DTSTART", start), ...details.filter(Boolean), "END:VEVENT"].map(String);
}

/** @param {Booking} booking @param {Visit} visit */
function detailsOf(booking, { slot, papers }) {
  const titles = papers.filter((paper) => paper.title !== slot.title).map((paper) => `★ ${paper.title}`);
  const description = booking === slot ? titles.join("\n") : slot.title;
  return [
    booking.end !== booking.start && timeLine("DTEND", booking.end),
    "STATUS:CONFIRMED",
    `SUMMARY:${escaped(booking.title)}`,
    slot.room && `LOCATION:${escaped(slot.room)}`,
    description && `DESCRIPTION:${escaped(description)}`,
    location.protocol !== "file:" && `URL:${siteUrl(booking.path)}`,
  ];
}

/**
 * The programme's own sequence, unless the reader's calendar has had that one, as it has after they dropped the event.
 * @param {Sent | undefined} last
 * @param {number} basis
 * @param {number} sequence
 */
function nextSequence(last, basis, sequence) {
  if (!last) return sequence;
  return Math.max(sequence, last.sequence + Number(last.basis !== basis));
}

/**
 * What the reader's calendar is to hold: their bookings, and a cancellation for all else that it was ever sent.
 * @param {Record<string, Sent>} sent
 * @param {Visit[]} visits
 * @param {Programme} programme
 */
export function entriesToSend(sent, visits, programme) {
  /** @type {Record<string, Sent>} */
  const entries = {};
  for (const { key, uid, start, sequence } of visits.flatMap((visit) => visit.bookings)) {
    entries[key] = { uid, start, sequence: nextSequence(sent[key], sequence, sequence), basis: sequence };
  }
  const current = bookingsByKey(programme);
  for (const [key, last] of Object.entries(sent)) {
    if (entries[key] || (!current.has(key) && isOfAnotherYear(key, last.start, programme))) continue;
    const sequence = programme.cancellations.find((each) => each.key === key)?.sequence ?? 0;
    entries[key] = { ...last, sequence: nextSequence(last, CANCELLED, sequence), basis: CANCELLED };
  }
  return entries;
}

/** @param {Record<string, Sent>} entries @param {Visit[]} visits @param {string} name */
export function calendarFile(entries, visits, name) {
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//paperindex//schedule//EN",
    `X-WR-CALNAME:${escaped(`${name} – ${t("programme.mine")}`)}`,
  ];
  for (const visit of visits) {
    for (const booking of visit.bookings) lines.push(...entryLines(entries[booking.key], detailsOf(booking, visit)));
  }
  for (const entry of Object.values(entries)) {
    if (entry.basis !== CANCELLED) continue;
    lines.push(...entryLines(entry, ["STATUS:CANCELLED", `SUMMARY:${escaped(t("programme.cancelled"))}`]));
  }
  return [...lines, "END:VCALENDAR"].map(folded).join("");
}
