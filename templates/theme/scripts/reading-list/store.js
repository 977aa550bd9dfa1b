/**
 * The reader's stars, read marks and notes. Each paper is stored by itself, so tabs cannot undo each other. An entry
 * stays under the id that it was made for. The entries of merged papers are shown as one but stored apart, since the
 * site's owner may undo the merge.
 */

import { t } from "../ui/strings.js";
import { openStorage } from "./storage.js";

/** @import { Write } from "./storage.js" */

/**
 * @typedef {object} Entry
 * @property {string} title The last one known, as plain text with maths as $...$.
 * @property {boolean} starred
 * @property {boolean} read
 * @property {string} note
 * @property {string} [mergedInto] The paper that this one was last seen to be part of.
 */

/** @type {Entry} */
export const BLANK = { title: "", starred: false, read: false, note: "" };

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

/** @param {Entry} entry */
function isBlank({ starred, read, note }) {
  return !(starred || read || note);
}

/**
 * The paragraphs of a note that another lacks.
 * @param {string} note
 * @param {string} other
 */
export function paragraphsBeyond(note, other) {
  const known = new Set(other.split("\n\n").map((paragraph) => paragraph.trim()));
  return note.split("\n\n").filter((paragraph) => paragraph && !known.has(paragraph.trim()));
}

/**
 * Everything either entry holds.
 * @param {Entry} mine
 * @param {Entry} other
 * @returns {Entry}
 */
export function union(mine, other) {
  return {
    ...mine,
    title: mine.title || other.title,
    starred: mine.starred || other.starred,
    read: mine.read || other.read,
    note: mine.note ? [mine.note, ...paragraphsBeyond(other.note, mine.note)].join("\n\n") : other.note,
  };
}

const ENTRY_VERSION = 1;
const PAPER = "paper:";
const KEYS_OFF = "keys-off";

/** @type {Map<string, Entry>} An emptied entry stays until the page is left, so that a slip can be undone. */
const entries = new Map();
/** @type {Map<string, string[]>} */
const formerIdsOf = new Map();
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
    if (entry) entry.mergedInto = data.mergedInto;
  } catch {
    // Damaged, like any other text that gives no entry.
  }
  // As a note, damaged text survives later changes and backups, and the reader can rescue what it held.
  entries.set(id, entry ?? { ...BLANK, note: t("storage.damaged", { text }) });
}

/** @param {string} id @param {Partial<Entry>} change @returns {Write[]} */
function put(id, change) {
  if (tooNew.has(id)) return [];
  const entry = { ...storedEntry(id), ...change };
  entries.set(id, entry);
  return [{ name: PAPER + id, text: isBlank(entry) ? null : JSON.stringify({ version: ENTRY_VERSION, ...entry }) }];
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

/** @param {string} id */
export function storedEntry(id) {
  return entries.get(id) ?? BLANK;
}

/**
 * A paper's id, followed by the ids of the entries that were merged into it.
 * @param {string} id
 */
export function entryIdsOf(id) {
  return [id, ...(formerIdsOf.get(id) ?? []).filter((former) => entries.has(former))];
}

/**
 * A paper's entry, joined with those of its former ids once `syncWithPapers` has seen the paper.
 * @param {string} id
 */
export function entryOf(id) {
  return entryIdsOf(id).map(storedEntry).reduce(union);
}

export function allEntries() {
  return [...entries].filter(([, entry]) => !isBlank(entry));
}

/** @param {"starred" | "read"} mark */
function idsMarked(mark) {
  return new Set([...entries.keys()].filter((id) => storedEntry(id)[mark]));
}

/** The starred ids, including any that have since been merged into others. */
export function starredIds() {
  return idsMarked("starred");
}

/** The number of starred papers. Those that were merged count once. */
export function starCount() {
  return new Set([...starredIds()].map((id) => storedEntry(id).mergedInto ?? id)).size;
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

/** @param {string} id */
export function isTooNew(id) {
  return tooNew.has(id);
}

/** @param {string} id @param {(entry: Entry) => Partial<Entry>} edit Its marks also reach the merged papers. */
export function editEntry(id, edit) {
  commit(() => {
    const change = edit(entryOf(id));
    const marks = Object.fromEntries(Object.entries(change).filter(([name]) => name === "starred" || name === "read"));
    return entryIdsOf(id).flatMap((each) => put(each, each === id ? change : marks));
  });
}

/**
 * Add to the list, taking nothing from it.
 * @param {[string, Partial<Entry>][]} incoming
 */
export function mergeEntries(incoming) {
  commit(() => incoming.flatMap(([id, entry]) => put(id, union(storedEntry(id), { ...BLANK, ...entry }))));
}

/** @param {[string, Entry][]} replacements */
export function replaceEntries(replacements) {
  commit(() => replacements.flatMap(([id, entry]) => put(id, entry)));
}

/**
 * Update the entries of papers that have been merged, separated again or given a new title.
 * @param {{id: string, formerIds: string[], title?: string}[]} papers
 */
export function syncWithPapers(papers) {
  for (const { id, formerIds } of papers) if (formerIds.length) formerIdsOf.set(id, formerIds);
  commit(() =>
    papers.flatMap(({ id, title }) => {
      const entry = storedEntry(id);
      const merged = entryIdsOf(id).slice(1);
      const isOutdated = entry.mergedInto || (title && entry.title && title !== entry.title);
      return [
        ...(isOutdated ? put(id, { title: title ?? entry.title, mergedInto: undefined }) : []),
        ...merged.flatMap((former) => (storedEntry(former).mergedInto === id ? [] : put(former, { mergedInto: id }))),
      ];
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
