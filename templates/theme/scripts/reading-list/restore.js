/** Reading a backup, adding it to the list, and taking it out again. */

import { t } from "../ui/strings.js";
import { BACKUP_FORMAT, BACKUP_VERSION } from "./backup.js";
import { asEntry, BLANK, paragraphsBeyond, union } from "./entry.js";
import { isTooNew, replaceEntries, storedEntry } from "./store.js";

/**
 * @import { Entry } from "./entry.js"
 * @typedef {{entries: Map<string, Entry>, site?: {name: string, address: string}}} Backup Early ones name no site.
 * @typedef {{id: string, before: Entry, after: Entry}} Change
 */

const MAX_BACKUP_MB = 50;
/** @type {("starred" | "read" | "note")[]} */
const PARTS = ["starred", "read", "note"];

/**
 * @param {File} file
 * @returns {Promise<Backup>}
 */
export async function readBackup(file) {
  if (file.size > MAX_BACKUP_MB * 1e6) throw new Error(t("backup.too_large", { size: MAX_BACKUP_MB }));
  const backup = await new Response(file).json().catch(() => {
    throw new Error(t("backup.not_json"));
  });
  const { format, version, site, papers } = backup ?? {};
  if (format === BACKUP_FORMAT && version > BACKUP_VERSION) throw new Error(t("backup.too_new"));
  if (format !== BACKUP_FORMAT || version !== BACKUP_VERSION || !Array.isArray(papers)) {
    throw new Error(t("backup.not_a_backup"));
  }
  const entries = new Map();
  papers.forEach((paper, position) => {
    const entry = typeof paper?.id === "string" && /^[^\s\p{Cs}]{1,200}$/u.test(paper.id) && asEntry(paper);
    if (!entry) throw new Error(t("backup.damaged", { number: position + 1 }));
    entries.set(paper.id, union(entries.get(paper.id) ?? BLANK, entry));
  });
  return { entries, site: typeof site?.name === "string" && typeof site.address === "string" ? site : undefined };
}

/** @param {Change} change */
export function partsGained({ before, after }) {
  return PARTS.filter((part) => before[part] !== after[part]);
}

/**
 * What restoring would do to the list as it is now.
 * @param {Backup} backup
 * @returns {Change[]}
 */
export function changesFrom({ entries }) {
  return [...entries]
    .map(([id, entry]) => ({ id, before: storedEntry(id), after: union(storedEntry(id), entry) }))
    .filter((change) => partsGained(change).length && !isTooNew(change.id));
}

/** @param {Change[]} changes */
export function applyChanges(changes) {
  replaceEntries(changes.map(({ id, after }) => [id, after]));
}

/**
 * Take out what the changes added, and keep what the reader has done since.
 * @param {Change[]} changes
 */
export function undoChanges(changes) {
  replaceEntries(changes.map((change) => [change.id, without(change, storedEntry(change.id))]));
}

/** @param {Change} change @param {Entry} now @returns {Entry} */
function without({ before, after }, now) {
  const added = paragraphsBeyond(after.note, before.note).join("\n\n");
  const rewritten = added ? paragraphsBeyond(now.note, added).join("\n\n") : now.note;
  return {
    ...now,
    starred: now.starred === after.starred ? before.starred : now.starred,
    read: now.read === after.read ? before.read : now.read,
    note: now.note === after.note ? before.note : rewritten,
  };
}
