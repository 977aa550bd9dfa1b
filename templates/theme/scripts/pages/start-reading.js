/** Bring the reading list to whatever page this is. */

import { startMenus } from "../cite/export-menu.js";
import { focusAwaitedRow, startCursor } from "../reading-list/cursor.js";
import { addMarks, paintMarks } from "../reading-list/paper-controls.js";
import { startKeys } from "../reading-list/shortcuts.js";
import { showStorageTrouble } from "../reading-list/storage-warning.js";
import { isStorageFrame, serveStorage } from "../reading-list/storage.js";
import { onListChange, starredIds } from "../reading-list/store.js";
import { startListPage } from "./reading-list.js";

function showStarCount() {
  document.querySelector(".pi-reading-link")?.setAttribute("data-count", `${starredIds().size || ""}`);
}

function adoptRows() {
  addMarks();
  focusAwaitedRow();
}

export function startReading() {
  if (isStorageFrame) return serveStorage();
  onListChange((elsewhere) => {
    paintMarks();
    showStarCount();
    if (!elsewhere) showStorageTrouble();
  });
  showStarCount();
  startKeys();
  startCursor();
  startMenus();
  adoptRows();
  new MutationObserver(adoptRows).observe(document.body, { childList: true, subtree: true });
  if (document.querySelector(".pi-reading")) startListPage();
}
