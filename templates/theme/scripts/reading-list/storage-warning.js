/** Tell the reader when changes are not being kept. */

import { element } from "../ui/dom.js";
import { actionButton } from "../ui/widgets.js";
import { downloadBackup } from "./backup.js";
import { storageTrouble } from "./store.js";

const UNSAVED = "so your changes will be lost when you leave this page.";
/** @type {Record<string, string>} */
const WARNINGS = {
  blocked: `This browser blocks storage for this site, ${UNSAVED}`,
  full: `This browser's storage is full, ${UNSAVED}`,
  newer: "Part of your reading list was saved by a newer version of this site, and cannot be used here. Try reloading.",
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
    trouble === "newer" ? "" : actionButton("Download backup", downloadBackup),
    actionButton("Dismiss", () => banner?.remove()),
  );
  document.body.append(banner);
}
