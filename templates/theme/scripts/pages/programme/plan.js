/** The reader's schedule: the events that they picked or that hold a starred paper, and the clashes between them. */

import { isWholeDay } from "./clock.js";

/** @import { Paper } from "../../data/papers.js" */

/**
 * @typedef {{key: string, title: string, start: string, end: string, room: string, path: string}} Booking
 * @typedef {Booking & {id: string, papers: string[], talks: Record<string, Booking>}} Slot
 * @typedef {{name: string, uidEnding: string, events: Slot[]}} Programme
 */

/**
 * @typedef {object} Visit
 * @property {Slot} slot
 * @property {Paper[]} papers The starred ones.
 * @property {Booking[]} bookings The whole event, or only the starred talks. None if the reader skips it.
 * @property {Visit[]} clashes
 */

/**
 * @param {Slot[]} slots
 * @param {Map<string, Paper>} starred By current id.
 * @param {Record<string, boolean>} picked By key. False is for an event that is skipped in spite of its papers.
 */
export function planVisits(slots, starred, picked) {
  /** @type {Visit[]} */
  const visits = [];
  for (const slot of slots) {
    const papers = slot.papers.flatMap((id) => starred.get(id) ?? []);
    if (!papers.length && !picked[slot.key]) continue;
    const talks = papers.map((paper) => slot.talks[paper.id]);
    const bookings = picked[slot.key] || talks.some((talk) => !talk) ? [slot] : talks;
    visits.push({ slot, papers, bookings: picked[slot.key] === false ? [] : bookings, clashes: [] });
  }
  for (const visit of visits) {
    visit.clashes = visits.filter(
      (other) => other !== visit && visit.bookings.some((mine) => other.bookings.some((its) => overlap(mine, its))),
    );
  }
  return visits;
}

/** @param {Booking} a @param {Booking} b */
function overlap(a, b) {
  if (isWholeDay(a.start) || isWholeDay(b.start)) return false;
  return Date.parse(a.start) < Date.parse(b.end) && Date.parse(b.start) < Date.parse(a.end);
}
