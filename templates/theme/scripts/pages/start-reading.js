/** Bring the reading list to whatever page this is. */

import { startMenus } from "../cite/export-menu.js";
import { renewOwnScript } from "../data/loader.js";
import { startCursor } from "../reading-list/cursor.js";
import { addMarks, paintMarks } from "../reading-list/paper-controls.js";
import { catchUp, startKeys } from "../reading-list/shortcuts.js";
import { showStorageTrouble } from "../reading-list/storage-warning.js";
import { isStorageFrame, serveStorage } from "../reading-list/storage.js";
import { onListChange, starCount } from "../reading-list/store.js";
import { siteUrl } from "../ui/addresses.js";
import { element } from "../ui/dom.js";
import { failureNote } from "../ui/notices.js";
import { t } from "../ui/strings.js";

function showStarCount() {
  document.querySelector(".pi-reading-link")?.setAttribute("data-count", `${starCount() || ""}`);
}

function adoptRows() {
  addMarks();
  catchUp();
}

/**
 * The two scripts share modules, so this one names the other. If that is gone, this one came from a cache.
 * @param {Element} root
 */
function loadListScript(root) {
  const file = PROVIDED.listScript;
  const script = element("script", { src: siteUrl(file) });
  const retry = () => renewOwnScript().then(() => location.reload());
  script.onerror = () => root.append(failureNote(t("storage.no_list"), t("loading.missing", { file }), retry));
  document.head.append(script);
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
  const listPage = document.querySelector(".pi-reading");
  if (listPage) loadListScript(listPage);
}
