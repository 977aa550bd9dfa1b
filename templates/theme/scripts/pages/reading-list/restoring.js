/** Restore: a preview of the backup, and then the outcome, with Undo. */

import { getPapers } from "../../data/papers.js";
import { THIS_SITE } from "../../reading-list/backup.js";
import { applyChanges, changesFrom, partsGained, readBackup, undoChanges } from "../../reading-list/restore.js";
import { isTooNew, storageTrouble } from "../../reading-list/store.js";
import { element, withHtml } from "../../ui/dom.js";
import { listed, t } from "../../ui/strings.js";
import { actionButton, moveFocusTo, showDialog } from "../../ui/widgets.js";
import { readableTitle } from "./readable-title.js";

/** @import { Backup, Change } from "../../reading-list/restore.js" */
/** @import { Paper } from "../../data/papers.js" */

const PAPERS_PREVIEWED = 100;
const GAINS = { starred: t("restore.star"), read: t("restore.read_mark"), note: t("restore.note") };

/** @param {Backup} backup @param {number} absent How many of its papers this site lacks. */
function warningAbout({ site, entries }, absent) {
  if (!site) return absent > entries.size / 2 ? t("restore.unfamiliar") : "";
  if (site.name !== THIS_SITE.name) return t("restore.other_site", site);
  return site.address === THIS_SITE.address ? "" : t("restore.other_address", site);
}

/** @param {Backup} backup */
function leftOut({ entries }) {
  const count = [...entries.keys()].filter(isTooNew).length;
  return count ? t("restore.left_out", { count }) : "";
}

/** @param {Change} change @param {Paper | undefined} paper */
function previewLine(change, paper) {
  const title = element("span", {}, ...readableTitle(change.after.title || change.id));
  if (paper) withHtml(title, paper.titleHtml);
  return element("li", {}, title, " ", element("small", {}, ...listed(partsGained(change).map((part) => GAINS[part]))));
}

/**
 * @param {Backup} backup
 * @param {Change[]} changes
 * @param {Map<string, Paper> | undefined} found Undefined if the site could not be asked.
 */
function preview(backup, changes, found) {
  const absent = found ? backup.entries.size - found.size : 0;
  const [warning, beyond] = [warningAbout(backup, absent), changes.length - PAPERS_PREVIEWED];
  const summary = changes.length ? t("restore.will_add", { count: changes.length }) : t("restore.nothing_new");
  const remarks = [absent ? t("restore.absent", { count: absent }) : "", found ? "" : t("restore.unchecked")];
  const lines = changes.slice(0, PAPERS_PREVIEWED).map((change) => previewLine(change, found?.get(change.id)));
  if (beyond > 0) lines.push(element("li", {}, t("restore.more", { count: beyond })));
  return [
    ...(warning ? [element("p", { class: "pi-note" }, warning)] : []),
    element("p", {}, [summary, ...remarks, leftOut(backup)].filter(Boolean).join(" ")),
    ...(lines.length ? [element("ul", { class: "pi-preview", tabindex: "0" }, ...lines)] : []),
  ];
}

export class Restoring {
  /** @param {HTMLElement} outcome @param {() => void} onChange */
  constructor(outcome, onChange) {
    this.outcome = outcome;
    this.onChange = onChange;
  }

  /** @param {File} file */
  async offer(file) {
    let backup;
    try {
      backup = await readBackup(file);
    } catch (error) {
      return this.say(t("backup.refused", { file: file.name, cause: /** @type {Error} */ (error).message }));
    }
    const waiting = element("p", { role: "status" }, t("widgets.loading"));
    const dialog = showDialog(t("restore.heading", { file: file.name }), waiting);
    const found = await getPapers(backup.entries.keys()).catch(() => undefined);
    const changes = changesFrom(backup);
    const add = actionButton(t("restore.add"), () => {
      dialog.close();
      this.restore(backup, file.name);
    });
    const content = element("div", { role: "status" }, ...preview(backup, changes, found));
    waiting.replaceWith(content, changes.length ? add : "");
  }

  /** @param {Backup} backup @param {string} file */
  restore(backup, file) {
    const changes = changesFrom(backup); // Another tab may have changed the list since the preview.
    applyChanges(changes);
    if (storageTrouble() === "full") {
      undoChanges(changes);
      this.say(t("backup.refused", { file, cause: t("restore.full") }));
    } else {
      const done = storageTrouble() === "blocked" ? "restore.not_kept" : "backup.merged";
      const undo = actionButton(t("restore.undo"), () => this.undo(changes, file));
      this.say(t(done, { count: changes.length, file }), " ", leftOut(backup), " ", undo);
    }
    this.onChange();
  }

  /** @param {Change[]} changes @param {string} file */
  undo(changes, file) {
    undoChanges(changes);
    this.say(t("restore.undone", { file }));
    this.onChange();
  }

  /** @param {...(Node | string)} words */
  say(...words) {
    this.outcome.replaceChildren(...words);
    moveFocusTo(this.outcome);
  }
}
