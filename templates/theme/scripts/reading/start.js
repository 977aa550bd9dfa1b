/** Bring the reading list to whatever page this is. */

import { focusAwaitedRow, startCursor } from "./cursor.js";
import { startMenus } from "./export-menu.js";
import { startKeys } from "./keys.js";
import { startListPage } from "./list-page.js";
import { addMarks, paintMarks } from "./marks.js";
import { isStorageFrame, serveStorage } from "./storage.js";
import { onListChange, starredIds } from "./store.js";
import { showStorageTrouble } from "./warning.js";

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
