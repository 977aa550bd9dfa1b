/** Restoring a backup: reading the file, a preview, adding it to the list, and Undo. */

import { getPapers } from "../../data/papers.js";
import { BACKUP_FORMAT, BACKUP_VERSION, THIS_SITE } from "../../reading-list/backup.js";
import {
  SCHEDULE_VERSION, addChoices, asSchedule, beyondChoices, removeChoices,
} from "../../reading-list/schedule-choices.js";
import {
  BLANK, asEntry, isTooNew, paragraphsBeyond, replaceEntries, storageTrouble, storedEntry, union,
} from "../../reading-list/store.js";
import { element, withHtml } from "../../ui/dom.js";
import { joinList, t } from "../../ui/strings.js";
import { actionButton, moveFocusTo, showDialog } from "../../ui/widgets.js";
import { readableTitle } from "./readable-title.js";

/** @import { Paper } from "../../data/papers.js" */
/** @import { Schedule } from "../../reading-list/schedule-choices.js" */
/** @import { Entry } from "../../reading-list/store.js" */

/**
 * @typedef {{name: string, address: string}} Site
 * @typedef {{entries: Map<string, Entry>, schedule: Schedule, site?: Site}} Backup Early ones name no site.
 * @typedef {{id: string, before: Entry, after: Entry}} Change
 */

const MAX_BACKUP_MB = 50;
/** @type {("starred" | "read" | "note")[]} */
const PARTS = ["starred", "read", "note"];

/**
 * @param {File} file
 * @returns {Promise<Backup>}
 */
async function readBackup(file) {
  if (file.size > MAX_BACKUP_MB * 1e6) throw new Error(t("backup.too_large", { size: MAX_BACKUP_MB }));
  const backup = await new Response(file).json().catch(() => {
    throw new Error(t("backup.not_json"));
  });
  const { format, version, site, papers, schedule } = backup ?? {};
  const isNewer = version > BACKUP_VERSION || schedule?.version > SCHEDULE_VERSION;
  if (format === BACKUP_FORMAT && isNewer) throw new Error(t("backup.too_new"));
  if (format !== BACKUP_FORMAT || version !== BACKUP_VERSION || !Array.isArray(papers)) {
    throw new Error(t("backup.not_a_backup"));
  }
  const entries = new Map();
  papers.forEach((paper, position) => {
    const entry = typeof paper?.id === "string" && /^[^\s\p{Cs}]{1,200}$/u.test(paper.id) && asEntry(paper);
    if (!entry) throw new Error(t("backup.damaged", { number: position + 1 }));
    entries.set(paper.id, union(entries.get(paper.id) ?? BLANK, entry));
  });
  const isNamed = typeof site?.name === "string" && typeof site.address === "string";
  // Another conference's Opening has the same key as this one's.
  const isOurs = isNamed && (site.name === THIS_SITE.name || site.address === THIS_SITE.address);
  return { entries, schedule: asSchedule(isOurs ? schedule : undefined), site: isNamed ? site : undefined };
}

/** @param {string} key @param {Schedule} schedule Nothing, if it picks or skips no event. */
function aboutSchedule(key, { events }) {
  const count = Object.keys(events).length;
  return count ? t(key, { count }) : "";
}

/** @param {Change} change */
function partsGained({ before, after }) {
  return PARTS.filter((part) => before[part] !== after[part]);
}

/**
 * What restoring would do to the list as it is now.
 * @param {Backup} backup
 * @returns {Change[]}
 */
function changesFrom({ entries }) {
  return [...entries]
    .map(([id, entry]) => ({ id, before: storedEntry(id), after: union(storedEntry(id), entry) }))
    .filter((change) => partsGained(change).length && !isTooNew(change.id));
}

/** @param {Change[]} changes */
function applyChanges(changes) {
  replaceEntries(changes.map(({ id, after }) => [id, after]));
}

/**
 * Take out what the changes added, and keep what the reader has done since.
 * @param {Change[]} changes
 */
function undoChanges(changes) {
  replaceEntries(changes.map((change) => [change.id, without(change, storedEntry(change.id))]));
}

/** @param {Change} change @param {Entry} now @returns {Entry} */
function without({ before, after }, now) {
  const added = paragraphsBeyond(after.note, before.note).join("\n\n");
  const rewritten = added ? paragraphsBeyond(now.note, added).join("\n\n") : now.note;
  return {
    ...now,
    starred: now.starred === after.starred ? before.starred : now.starred,
    read: now.read === after.read ? before.read : now.read,
    note: now.note === after.note ? before.note : rewritten,
  };
}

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
  const gains = joinList(partsGained(change).map((part) => GAINS[part]));
  return element("li", {}, title, " ", element("small", {}, ...gains));
}

/**
 * @param {Backup} backup
 * @param {Change[]} changes
 * @param {Map<string, Paper> | undefined} found Undefined if the site could not be asked.
 */
function preview(backup, changes, found) {
  const absent = found ? backup.entries.size - found.size : 0;
  const warning = warningAbout(backup, absent);
  const beyond = changes.length - PAPERS_PREVIEWED;
  const forPapers = changes.length ? t("restore.will_add", { count: changes.length }) : "";
  const forSchedule = aboutSchedule("programme.will_restore", beyondChoices(backup.schedule));
  const summary = `${forPapers} ${forSchedule}`.trim() || t("restore.nothing_new");
  const remarks = [absent ? t("restore.absent", { count: absent }) : "", found ? "" : t("restore.unchecked")];
  const lines = changes.slice(0, PAPERS_PREVIEWED).map((change) => previewLine(change, found?.get(change.id)));
  if (beyond > 0) lines.push(element("li", {}, t("restore.more", { count: beyond })));
  return [
    ...(warning ? [element("p", { class: "pi-note" }, warning)] : []),
    element("p", {}, [summary, ...remarks, leftOut(backup)].filter(Boolean).join(" ")),
    ...(lines.length ? [element("ul", { class: "pi-preview", tabindex: "0" }, ...lines)] : []),
  ];
}

export class BackupRestorer {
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
    const addsEvents = Object.keys(beyondChoices(backup.schedule).events).length;
    waiting.replaceWith(content, changes.length || addsEvents ? add : "");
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
      const schedule = beyondChoices(backup.schedule);
      addChoices(schedule);
      const undo = actionButton(t("restore.undo"), () => this.undo(changes, schedule, file));
      const said = [t(done, { count: changes.length, file }), aboutSchedule("programme.restored", schedule)];
      this.say(said.join(" ").trim(), " ", leftOut(backup), " ", undo);
    }
    this.onChange();
  }

  /** @param {Change[]} changes @param {Schedule} schedule @param {string} file */
  undo(changes, schedule, file) {
    removeChoices(schedule);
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
