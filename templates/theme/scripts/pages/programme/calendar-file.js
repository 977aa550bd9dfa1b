/** The reader's schedule as iCalendar (RFC 5545). Its events have the UIDs that they have in programme.ics. */

import { siteUrl } from "../../ui/addresses.js";
import { t } from "../../ui/strings.js";
import { isWholeDay } from "./clock.js";

/** @import { Booking, Programme, Visit } from "./plan.js" */

const LINE_BYTES = 75;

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

/** @param {Booking} booking @param {Visit} visit @param {string} uidEnding */
function eventLines(booking, { slot, papers }, uidEnding) {
  const titles = papers.filter((paper) => paper.title !== slot.title).map((paper) => `★ ${paper.title}`);
  const description = booking === slot ? titles.join("\n") : slot.title;
  return [
    "BEGIN:VEVENT",
    `UID:${booking.key}${uidEnding}`,
    timeLine("DTSTAMP", new Date().toISOString()),
    timeLine("DTSTART", booking.start),
    booking.end !== booking.start && timeLine("DTEND", booking.end),
    `SUMMARY:${escaped(booking.title)}`,
    slot.room && `LOCATION:${escaped(slot.room)}`,
    description && `DESCRIPTION:${escaped(description)}`,
    location.protocol !== "file:" && `URL:${siteUrl(booking.path)}`,
    "END:VEVENT",
  ].flatMap((line) => line || []);
}

/** @param {Visit[]} visits @param {Programme} programme */
export function calendarFile(visits, { name, uidEnding }) {
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//paperindex//schedule//EN",
    `X-WR-CALNAME:${escaped(`${name} – ${t("programme.mine")}`)}`,
    ...visits.flatMap((visit) => visit.bookings.flatMap((booking) => eventLines(booking, visit, uidEnding))),
    "END:VCALENDAR",
  ];
  return lines.map(folded).join("");
}
