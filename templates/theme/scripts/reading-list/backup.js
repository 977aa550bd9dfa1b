/** The whole list, notes included, as a JSON file. */

import { t } from "../ui/strings.js";
import { download } from "../ui/widgets.js";
import { allEntries, asEntry, mergeEntries } from "./store.js";

const BACKUP_FORMAT = "paperindex-reading-list";
const BACKUP_VERSION = 1;
const MAX_BACKUP_MB = 50;

export function downloadBackup() {
  const papers = allEntries().map(([id, entry]) => ({ id, ...entry }));
  papers.sort((a, b) => (a.id < b.id ? -1 : 1));
  const text = JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, papers }, null, 1);
  download(`reading-list-${new Date().toISOString().slice(0, 10)}.json`, `${text}\n`);
}

/**
 * @param {File} file
 * @returns {Promise<[string, import("./store.js").Entry][]>}
 */
async function readBackup(file) {
  if (file.size > MAX_BACKUP_MB * 1e6) throw new Error(t("backup.too_large", { size: MAX_BACKUP_MB }));
  const backup = await new Response(file).json().catch(() => {
    throw new Error(t("backup.not_json"));
  });
  const { format, version, papers } = backup ?? {};
  if (format === BACKUP_FORMAT && version > BACKUP_VERSION) throw new Error(t("backup.too_new"));
  if (format !== BACKUP_FORMAT || version !== BACKUP_VERSION || !Array.isArray(papers)) {
    throw new Error(t("backup.not_a_backup"));
  }
  return papers.map((paper, position) => {
    const entry = typeof paper?.id === "string" && /^[^\s\p{Cs}]{1,200}$/u.test(paper.id) && asEntry(paper);
    if (!entry) throw new Error(t("backup.damaged", { number: position + 1 }));
    return [paper.id, entry];
  });
}

/**
 * Merge a backup into the list, and say how that went.
 * @param {File} file
 */
export function restoreBackup(file) {
  return readBackup(file).then(
    (entries) => {
      mergeEntries(entries);
      return t("backup.merged", { count: entries.length, file: file.name });
    },
    (error) => t("backup.refused", { file: file.name, cause: error.message }),
  );
}
