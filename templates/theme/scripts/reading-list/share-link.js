/** Share links: `reading-list.html#v=1&papers=ID,ID&count=2`. The count comes last, to expose a link that was cut. */

import { siteUrl } from "../ui/addresses.js";
import { element } from "../ui/dom.js";
import { t } from "../ui/strings.js";
import { copyButton, showDialog, statusLine } from "../ui/widgets.js";

const LINK_VERSION = "1";

/** @param {string[]} ids */
export function showShareLink(ids) {
  const field = element("textarea", { readonly: "", rows: "4", "aria-label": t("share.link") });
  const fragment = `v=${LINK_VERSION}&papers=${ids.map(encodeURIComponent)}&count=${ids.length}`;
  field.value = siteUrl(`reading-list.html#${fragment}`);
  const status = statusLine();
  const onDisk = location.protocol === "file:" ? ` ${t("share.on_disk")}` : "";
  const about = t("share.about", { count: ids.length });
  const text = element("p", {}, about, onDisk);
  showDialog(t("share.heading"), text, field, copyButton(field, status), status);
}

/**
 * The list in this page's address, if there is one.
 * @returns {{ids: string[], fault: string} | null}
 */
export function readShareLink() {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!fields.has("v")) return null;
  if (fields.get("v") !== LINK_VERSION) {
    return { ids: [], fault: t("share.unreadable") };
  }
  const ids = (fields.get("papers") ?? "").split(",");
  if (fields.has("count")) {
    const isWhole = ids.length === parseInt(fields.get("count") ?? "");
    return { ids, fault: isWhole ? "" : t("share.damaged") };
  }
  return { ids: ids.slice(0, -1), fault: t("share.cut") };
}
