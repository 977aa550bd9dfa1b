/** The map's own script. It runs after the main one, on the map's page alone. */

import { failureNote } from "../../ui/notices.js";
import { t } from "../../ui/strings.js";
import { loadAtlas, publicPoints } from "./data.js";
import { MapPage } from "./page.js";

/** @param {HTMLElement} root */
async function start(root) {
  const notice = /** @type {HTMLElement} */ (root.querySelector("[data-notice]"));
  try {
    const atlas = await loadAtlas(root.dataset.map ?? "");
    notice.hidden = true;
    return new MapPage(root, atlas);
  } catch (error) {
    notice.hidden = false;
    notice.replaceChildren(failureNote(t("map.failed"), error, () => start(root)));
  }
}

const root = document.querySelector(".pi-map");
if (root instanceof HTMLElement) {
  Object.assign(Reflect.get(window, "paperIndex"), { map: () => publicPoints(root.dataset.map ?? "") });
  start(root);
}
