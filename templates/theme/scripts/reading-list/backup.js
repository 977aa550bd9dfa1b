/** Saving the whole list as a JSON file, and the warning that offers this when changes are not being kept. */

import { siteRoot } from "../ui/addresses.js";
import { element } from "../ui/dom.js";
import { t } from "../ui/strings.js";
import { actionButton, download } from "../ui/widgets.js";
import { scheduleForBackup } from "./schedule-choices.js";
import { allEntries, asEntry, storageTrouble } from "./store.js";

export const BACKUP_FORMAT = "paperindex-reading-list";
export const BACKUP_VERSION = 1;
export const THIS_SITE = { name: PROVIDED.siteName, address: siteRoot.href };

export function downloadBackup() {
  const papers = allEntries().map(([id, entry]) => ({ id, ...asEntry(entry) }));
  papers.sort((a, b) => (a.id < b.id ? -1 : 1));
  const schedule = scheduleForBackup(); // It has a version of its own.
  const backup = { format: BACKUP_FORMAT, version: BACKUP_VERSION, site: THIS_SITE, papers, schedule };
  const text = JSON.stringify(backup, null, 1);
  download(`reading-list-${new Date().toISOString().slice(0, 10)}.json`, `${text}\n`);
}

/** @type {Record<string, string>} */
const WARNINGS = {
  blocked: t("storage.blocked"),
  full: t("storage.full"),
  newer: t("storage.newer"),
};

/** @type {HTMLElement | undefined} */
let banner;
let shownTrouble = "";

export function showStorageTrouble() {
  const trouble = storageTrouble();
  if (trouble === shownTrouble && banner?.isConnected) return;
  shownTrouble = trouble;
  banner?.remove();
  if (!trouble) return;
  banner = element(
    "div",
    { class: "pi-storage-warning", role: "alert" },
    element("p", {}, WARNINGS[trouble]),
    trouble === "newer" ? "" : actionButton(t("storage.download"), downloadBackup),
    actionButton(t("storage.dismiss"), () => banner?.remove()),
  );
  document.body.append(banner);
}
