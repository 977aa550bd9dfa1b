/** The whole list, notes included, as a JSON file. */

import { siteRoot } from "../ui/addresses.js";
import { download } from "../ui/widgets.js";
import { asEntry } from "./entry.js";
import { allEntries } from "./store.js";

export const BACKUP_FORMAT = "paperindex-reading-list";
export const BACKUP_VERSION = 1;
export const THIS_SITE = { name: PROVIDED.siteName, address: siteRoot.href };

export function downloadBackup() {
  const papers = allEntries().map(([id, entry]) => ({ id, ...asEntry(entry) }));
  papers.sort((a, b) => (a.id < b.id ? -1 : 1));
  const text = JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, site: THIS_SITE, papers }, null, 1);
  download(`reading-list-${new Date().toISOString().slice(0, 10)}.json`, `${text}\n`);
}
