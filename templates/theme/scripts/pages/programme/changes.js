/** What has moved or gone from the reader's schedule since they last looked. */

import { element } from "../../ui/dom.js";
import { phrase, t } from "../../ui/strings.js";
import { dayName, hoursOf, isWholeDay } from "./clock.js";
import { bookingsByKey, isOfAnotherYear } from "./plan.js";

/** @import { Paper } from "../../data/papers.js" */
/** @import { Schedule, Seen } from "../../reading-list/schedule-choices.js" */
/** @import { Booking, Programme, Visit } from "./plan.js" */

/**
 * @typedef {object} Change
 * @property {string} key
 * @property {Seen} before
 * @property {Booking | undefined} now Undefined if it is gone.
 * @property {boolean} hasMoved
 * @property {boolean} isRenamed
 * @property {Paper[]} left The starred papers that it no longer has.
 */

/** @param {Seen} before @param {Booking} now */
function isElsewhere(before, now) {
  const sameTime = Date.parse(before.start) === Date.parse(now.start) && Date.parse(before.end) === Date.parse(now.end);
  return !sameTime || before.room !== now.room;
}

/** @param {Visit} visit Its bookings, and the starred talks in a session that is booked whole. */
function watchedIn({ slot, papers, bookings }) {
  return bookings.length ? [...bookings, ...papers.flatMap((paper) => slot.talks[paper.id] ?? [])] : [];
}

/**
 * @param {Record<string, Seen>} seen
 * @param {Programme} programme
 * @param {Visit[]} visits
 * @param {Map<string, Paper>} starred
 * @returns {Change[]} In order of their former times.
 */
export function changesSince(seen, programme, visits, starred) {
  const byKey = bookingsByKey(programme);
  const going = visits.filter((visit) => visit.bookings.length);
  const attended = new Set(going.flatMap((visit) => [visit.slot, ...watchedIn(visit)]));
  const changes = Object.entries(seen).map(([key, before]) => {
    const now = byKey.get(key);
    if (!now) return { key, before, now, hasMoved: false, isRenamed: false, left: [] };
    const hasMoved = attended.has(now) && isElsewhere(before, now);
    const isRenamed = attended.has(now) && Boolean(before.title) && before.title !== now.title;
    const left = before.papers.filter((id) => !now.papers.includes(id)).flatMap((id) => starred.get(id) ?? []);
    return { key, before, now, hasMoved, isRenamed, left };
  });
  return changes
    .filter(({ key, before, now, hasMoved, isRenamed, left }) => {
      return now ? hasMoved || isRenamed || left.length : !isOfAnotherYear(key, before.start, programme);
    })
    .sort((a, b) => Date.parse(a.before.start) - Date.parse(b.before.start));
}

/**
 * Remember the reader's events as they are, but for those with a change that the reader has yet to take in.
 * @param {Schedule} schedule
 * @param {Programme} programme
 * @param {Visit[]} visits
 * @param {Map<string, Paper>} starred
 */
export function remember(schedule, programme, visits, starred) {
  for (const { key, uid, start, sequence } of programme.cancellations) {
    if (!schedule.events[key] || schedule.seen[key]) continue;
    // It was picked before events were remembered, and may be in their calendar.
    schedule.seen[key] = { title: "", start, end: start, room: "", papers: [] };
    schedule.sent[key] ??= { uid, start, sequence: sequence - 1, basis: sequence - 1 };
  }
  /** @type {Record<string, Seen>} */
  const seen = {};
  for (const { key, title, start, end, room, papers } of visits.flatMap(watchedIn)) {
    seen[key] = { title, start, end, room, papers: papers.filter((id) => starred.has(id)) };
  }
  for (const { key, before } of changesSince(schedule.seen, programme, visits, starred)) seen[key] = before;
  schedule.seen = seen;
}

/** @param {Schedule} schedule @param {Change[]} changes */
export function acknowledge(schedule, changes) {
  for (const { key, now } of changes) {
    delete schedule.seen[key];
    if (!now) delete schedule.events[key];
  }
}

/** @param {Seen | Booking} event @param {boolean} isLocal */
function whenAndWhere(event, isLocal) {
  const when = isWholeDay(event.start) ? dayName(event.start, "short") : hoursOf(event, isLocal);
  return [when, event.room].filter(Boolean).join(", ");
}

/** @param {Change} change @param {boolean} isLocal @returns {(string | Node)[][]} */
function sentences({ before, now, hasMoved, isRenamed, left }, isLocal) {
  const title = () => element("b", {}, now?.title ?? (before.title || t("programme.an_event")));
  const was = whenAndWhere(before, isLocal);
  if (!now) return [phrase("programme.gone", { title: title(), before: was })];
  const said = left.map((paper) => phrase("programme.paper_left", { paper: paper.title, title: title() }));
  if (isRenamed) said.push(phrase("programme.renamed", { title: title(), before: before.title }));
  if (hasMoved) {
    const after = element("b", {}, whenAndWhere(now, isLocal));
    said.push(phrase("programme.changed", { title: title(), before: was, after }));
  }
  return said;
}

/** @param {Change[]} changes @param {boolean} isLocal @param {HTMLElement} dismiss */
export function changesView(changes, isLocal, dismiss) {
  if (!changes.length) return [];
  const lines = changes.flatMap((change) => sentences(change, isLocal)).map((words) => element("li", {}, ...words));
  const heading = element("h2", {}, t("programme.changes", { count: changes.length }));
  return [element("section", { class: "pi-changes" }, heading, element("ul", {}, ...lines), dismiss)];
}
