/** Tell the reader when changes are not being kept. */

import { element } from "../ui/dom.js";
import { t } from "../ui/strings.js";
import { actionButton } from "../ui/widgets.js";
import { downloadBackup } from "./backup.js";
import { storageTrouble } from "./store.js";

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
