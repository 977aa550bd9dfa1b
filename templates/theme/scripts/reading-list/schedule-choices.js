/** What the reader has done with a conference's programme. Stars are the reading list's. */

import { siteRoot } from "../ui/addresses.js";

/**
 * @typedef {{title: string, start: string, end: string, room: string, papers: string[]}} Seen
 * @typedef {{uid: string, start: string, sequence: number, basis: number}} Sent `basis` is the programme's sequence.
 */

/**
 * @typedef {object} Schedule Each table is by an event's key.
 * @property {Record<string, boolean>} events Those that the reader has picked or skipped.
 * @property {Record<string, Seen>} seen Their events, as they last saw them.
 * @property {Record<string, Sent>} sent What their calendar was last told.
 */

/** Version 2 added `seen` and `sent`. */
export const SCHEDULE_VERSION = 2;
const NAME = `paperindex programme ${siteRoot.pathname}`;
const STAMP = /^\d{4}-\d\d-\d\d(T\d\d:\d\d[+-]\d\d:\d\d)?$/;
/** @type {(keyof Schedule)[]} */
const TABLES = ["events", "seen", "sent"];

/** @type {Schedule & {isLocal: boolean, areKept: boolean}} */
export const choices = { events: {}, seen: {}, sent: {}, isLocal: false, areKept: true };

/** @param {unknown} value */
function isStamp(value) {
  return typeof value === "string" && STAMP.test(value) && Date.parse(value) > 0;
}

/** @param {any} table @param {(value: any) => boolean} isWhole */
function wholeEntries(table, isWhole) {
  const entries = Object.entries(table ?? {});
  return Object.fromEntries(entries.filter(([key, value]) => /^[0-9a-f]{10}$/.test(key) && isWhole(value)));
}

/**
 * Read a stored schedule of any version so far, without the entries that are damaged.
 * @param {any} stored
 * @returns {Schedule}
 */
export function asSchedule(stored) {
  return {
    events: wholeEntries(stored?.events, (value) => typeof value === "boolean"),
    seen: wholeEntries(stored?.seen, (seen) => {
      const hasWords = typeof seen?.title === "string" && typeof seen.room === "string";
      return hasWords && isStamp(seen.start) && isStamp(seen.end) && Array.isArray(seen.papers);
    }),
    sent: wholeEntries(stored?.sent, (sent) => {
      const hasNumbers = Number.isInteger(sent?.sequence) && Number.isInteger(sent.basis);
      return hasNumbers && isStamp(sent.start) && /^[\w@.-]+$/.test(sent.uid);
    }),
  };
}

/** Load the choices, and say whether they may be overwritten. Those that a later release stored may not. */
function load() {
  try {
    const stored = JSON.parse(localStorage.getItem(NAME) ?? "null");
    if (stored?.version > SCHEDULE_VERSION) return false;
    if (choices.areKept) Object.assign(choices, asSchedule(stored), { isLocal: stored?.isLocal === true });
  } catch {
    // Storage is blocked or the text is damaged. Saving will tell which.
  }
  return true;
}

function asStored() {
  const { events, seen, sent } = choices;
  return { version: SCHEDULE_VERSION, events, seen, sent };
}

/** @param {() => unknown} change Alters `choices`, after any that another tab has made. */
export function choose(change) {
  const isOurs = load();
  const before = JSON.stringify(choices);
  change();
  if (JSON.stringify(choices) === before) return;
  try {
    if (isOurs) localStorage.setItem(NAME, JSON.stringify({ ...asStored(), isLocal: choices.isLocal }));
    choices.areKept = isOurs;
  } catch {
    choices.areKept = false;
  }
}

/** @param {() => void} onChange Called when another tab changes them. */
export function startChoices(onChange) {
  load();
  addEventListener("storage", (event) => {
    if (event.key === NAME && load()) onChange();
  });
}

/** Undefined if the reader has no schedule. */
export function scheduleForBackup() {
  load();
  return TABLES.some((name) => Object.keys(choices[name]).length) ? asStored() : undefined;
}

/**
 * What a backup's schedule holds that this browser's does not.
 * @param {Schedule} schedule
 */
export function beyondChoices(schedule) {
  load();
  const beyond = asSchedule(schedule);
  for (const name of TABLES) for (const key of Object.keys(choices[name])) delete beyond[name][key];
  return beyond;
}

/** @param {Schedule} schedule */
export function addChoices(schedule) {
  choose(() => TABLES.forEach((name) => Object.assign(choices[name], schedule[name])));
}

/** @param {Schedule} schedule */
export function removeChoices(schedule) {
  choose(() => {
    for (const name of TABLES) for (const key of Object.keys(schedule[name])) delete choices[name][key];
  });
}
