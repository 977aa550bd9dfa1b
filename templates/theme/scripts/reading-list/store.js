/** The reader's stars, read marks and notes. Each paper is stored by itself, so tabs cannot undo each other. */

import { t } from "../ui/strings.js";
import { openStorage } from "./storage.js";

/**
 * @typedef {{title: string, starred: boolean, read: boolean, note: string}} Entry
 * @typedef {import("./storage.js").Write} Write
 */

const ENTRY_VERSION = 1;
const PAPER = "paper:";
const KEYS_OFF = "keys-off";
/** @type {Entry} */
const BLANK = { title: "", starred: false, read: false, note: "" };

/** @type {Map<string, Entry>} */
const entries = new Map();
/** @type {Set<string>} Papers whose entries a later release wrote. They are left alone. */
const tooNew = new Set();
/** @type {((elsewhere: boolean) => void)[]} */
const listeners = [];
/** @type {(() => void)[] | null} What is to be done once the list has been read; null after that. */
let waiting = [];
let trouble = "";
let keysOff = false;
let pendingNotice = 0;

const write = openStorage((report) => {
  trouble = report.trouble ?? trouble;
  if (report.whole) {
    entries.clear();
    tooNew.clear();
  }
  for (const [name, text] of report.texts ?? []) {
    if (name.startsWith(PAPER)) load(name.slice(PAPER.length), text);
    else if (name === KEYS_OFF) keysOff = text !== null;
  }
  if (report.whole) {
    const acts = waiting ?? [];
    waiting = null;
    acts.forEach((act) => act());
  }
  if (!report.texts) notify(false);
  else if (listeners.length) {
    // An import in another tab arrives as thousands of reports.
    clearTimeout(pendingNotice);
    pendingNotice = setTimeout(notify, 20, true);
  }
});

/** @param {boolean} elsewhere */
function notify(elsewhere) {
  for (const listener of listeners) listener(elsewhere);
}

/**
 * An entry from stored or imported data, or null if it has the wrong shape.
 * @param {any} data
 * @returns {Entry | null}
 */
export function asEntry(data) {
  const { title = "", starred = false, read = false, note = "" } = data;
  const hasText = typeof title === "string" && typeof note === "string";
  return hasText && typeof starred === "boolean" && typeof read === "boolean" ? { title, starred, read, note } : null;
}

/** @param {string} id @param {string | null} text */
function load(id, text) {
  entries.delete(id);
  tooNew.delete(id);
  if (text === null) return;
  let entry = null;
  try {
    const data = JSON.parse(text);
    if (data.version > ENTRY_VERSION) return void tooNew.add(id);
    if (data.version === ENTRY_VERSION) entry = asEntry(data);
  } catch {
    // Damaged, like any other text that gives no entry.
  }
  // As a note, damaged text survives later changes and backups, and the reader can rescue what it held.
  entries.set(id, entry ?? { ...BLANK, note: t("storage.damaged", { text }) });
}

/** @param {string} id @param {Entry} entry @param {string[]} [formerIds] @returns {Write[]} */
function put(id, entry, formerIds = []) {
  if (tooNew.has(id)) return [];
  const isEmpty = !(entry.starred || entry.read || entry.note);
  for (const gone of [id, ...formerIds]) entries.delete(gone);
  if (!isEmpty) entries.set(id, entry);
  const text = isEmpty ? null : JSON.stringify({ version: ENTRY_VERSION, ...entry });
  return [{ name: PAPER + id, text, replaces: formerIds.map((former) => PAPER + former) }];
}

/** @param {() => void} act Runs at once, unless the list has yet to arrive from the storage frame. */
export function whenLoaded(act) {
  if (waiting) waiting.push(act);
  else act();
}

/** @param {() => Write[]} change */
function commit(change) {
  whenLoaded(() => {
    const writes = change();
    if (writes.length) write(writes);
  });
}

/**
 * Everything either entry holds. A note gains the other's paragraphs that it lacks.
 * @param {Entry} mine
 * @param {Entry} other
 * @returns {Entry}
 */
function union(mine, other) {
  const known = new Set(mine.note.split("\n\n").map((paragraph) => paragraph.trim()));
  const added = other.note.split("\n\n").filter((paragraph) => !known.has(paragraph.trim()));
  return {
    title: mine.title || other.title,
    starred: mine.starred || other.starred,
    read: mine.read || other.read,
    note: mine.note ? [mine.note, ...added.filter(Boolean)].join("\n\n") : other.note,
  };
}

/** @param {string} id */
export function entryOf(id) {
  return entries.get(id) ?? BLANK;
}

export function allEntries() {
  return [...entries];
}

/** @param {"starred" | "read"} mark */
function idsMarked(mark) {
  return new Set([...entries.keys()].filter((id) => entryOf(id)[mark]));
}

/** May hold ids that have since been merged into others. */
export function starredIds() {
  return idsMarked("starred");
}

export function readIds() {
  return idsMarked("read");
}

/** @param {(elsewhere: boolean) => void} callback Told whether the change came from outside this page. */
export function onListChange(callback) {
  listeners.push(callback);
}

/** Why changes are not being kept: "blocked", "full", "newer", or empty when they are. */
export function storageTrouble() {
  return trouble || (tooNew.size ? "newer" : "");
}

/** @param {string} id @param {(entry: Entry) => Partial<Entry>} edit */
export function editEntry(id, edit) {
  commit(() => put(id, { ...entryOf(id), ...edit(entryOf(id)) }));
}

/**
 * Add to the list, taking nothing from it.
 * @param {[string, Partial<Entry>][]} incoming
 */
export function mergeEntries(incoming) {
  commit(() => incoming.flatMap(([id, entry]) => put(id, union(entryOf(id), { ...BLANK, ...entry }))));
}

/**
 * Bring entries up to date with papers as the site now has them: merged, or under a new title.
 * @param {{id: string, formerIds: string[], title?: string}[]} papers
 */
export function followPapers(papers) {
  commit(() =>
    papers.flatMap(({ id, formerIds, title }) => {
      const moved = formerIds.filter((former) => entries.has(former));
      const entry = moved.map(entryOf).reduce(union, entryOf(id));
      const isRetitled = title && entry.title && title !== entry.title;
      return moved.length || isRetitled ? put(id, { ...entry, title: title ?? entry.title }, moved) : [];
    }),
  );
}

export function keysAreOn() {
  return !keysOff;
}

/** @param {boolean} on */
export function switchKeys(on) {
  keysOff = !on;
  commit(() => [{ name: KEYS_OFF, text: on ? null : "1" }]);
}
