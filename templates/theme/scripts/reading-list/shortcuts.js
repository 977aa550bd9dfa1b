/** Keyboard shortcuts, and the dialog that lists them. */

import { showCitation } from "../cite/controls.js";
import { element } from "../ui/dom.js";
import { t } from "../ui/strings.js";
import { showDialog } from "../ui/widgets.js";
import {
  currentRow, focusAwaitedRow, isAwaitingRow, mainPaper, moveCursor, queueKey, returnToMainPaper, revealRow,
  stopWaiting, takeQueuedKey,
} from "./cursor.js";
import { editNote, idOf, toggleMark } from "./paper-controls.js";
import { entryOf, keysAreOn, switchKeys, whenLoaded } from "./store.js";

const TYPING = "textarea, select, input:not([type=checkbox], [type=radio])";
const KEY_HELP = [
  ["j", t("shortcuts.next")],
  ["k", t("shortcuts.previous")],
  [t("shortcuts.enter"), t("shortcuts.open")],
  [t("shortcuts.space"), t("shortcuts.abstract")],
  ["s", t("controls.star")],
  ["x", t("controls.read")],
  ["n", t("shortcuts.note")],
  ["c", t("controls.cite")],
  ["Esc", t("shortcuts.main_paper")],
  ["/", t("search.heading")],
  ["?", t("shortcuts.help")],
];
const SPOKEN = {
  starred: { on: t("shortcuts.starred"), off: t("shortcuts.not_starred") },
  read: { on: t("shortcuts.read"), off: t("shortcuts.not_read") },
};

const spoken = element("p", { class: "pi-hidden", "aria-live": "polite" });

/** @param {HTMLElement} paper @param {"starred" | "read"} mark */
function toggleAloud(paper, mark) {
  spoken.textContent = entryOf(idOf(paper))[mark] ? SPOKEN[mark].off : SPOKEN[mark].on;
  toggleMark(paper, mark);
}

/** @type {Record<string, (paper: HTMLElement, note?: string) => void>} */
const PAPER_KEYS = {
  s: (paper) => toggleAloud(paper, "starred"),
  x: (paper) => toggleAloud(paper, "read"),
  n: editNote,
  c: (paper) => showCitation(idOf(paper)),
};

function showKeys() {
  const pairs = KEY_HELP.flatMap(([key, use]) => [element("dt", {}, element("kbd", {}, key)), element("dd", {}, use)]);
  // Single-letter shortcuts get in the way of speech input.
  const toggle = element("input", { type: "checkbox" });
  toggle.checked = keysAreOn();
  toggle.addEventListener("change", () => switchKeys(toggle.checked));
  const choice = element("label", {}, toggle, " ", t("shortcuts.use_letters"));
  showDialog(t("shortcuts.heading"), element("dl", {}, ...pairs), choice);
}

/**
 * @param {import("./cursor.js").QueuedKey} press
 * @param {boolean} isRepeat
 * @returns {boolean} Whether the key had something to act on.
 */
function act({ key, note }, isRepeat) {
  const row = currentRow();
  const paper = row ?? mainPaper();
  const abstract = row?.querySelector("details");
  if (key === "j" || key === "k") {
    moveCursor(key === "j" ? 1 : -1, isRepeat);
  } else if (key === " " && row && abstract) {
    abstract.open = !abstract.open;
    revealRow(row);
  } else if (paper && key in PAPER_KEYS) {
    if (row) revealRow(row);
    if (!isRepeat) PAPER_KEYS[key](paper, note);
  } else {
    return false;
  }
  return true;
}

/** Call when the page has changed. If the cursor's row has come, it gets the keys that were pressed for it. */
export function replayQueuedKeys() {
  focusAwaitedRow();
  whenLoaded(() => {
    while (!isAwaitingRow()) {
      const press = takeQueuedKey();
      if (!press) return;
      const title = currentRow()?.querySelector("a");
      if (press.key === "enter") title?.click();
      else act(press, false);
      if (press.isFinished) title?.focus();
    }
  });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
  if (isTaken || target.isContentEditable || target.matches(TYPING) || document.querySelector("dialog[open]")) return;

  // Caps Lock should not matter, but Shift should.
  const key = event.shiftKey ? event.key : event.key.toLowerCase();
  const isLetter = keysAreOn() && (key === "j" || key === "k" || key in PAPER_KEYS);
  const isForRow = isLetter || ((key === " " || key === "enter") && target.matches(".pi-row a"));
  if (key === "?") {
    showKeys();
    event.preventDefault();
  } else if (key === "escape") {
    stopWaiting();
    if (currentRow()) returnToMainPaper();
  } else if (isForRow && isAwaitingRow()) {
    if (!event.repeat) queueKey(key);
    event.preventDefault();
  } else if (isForRow && act({ key }, event.repeat)) {
    event.preventDefault();
  }
}

export function startKeys() {
  document.body.append(spoken);
  addEventListener("keydown", onKey);
  const hint = element("button", { type: "button", class: "pi-key-hint" }, t("shortcuts.hint"));
  hint.addEventListener("click", showKeys);
  document.querySelector(".pi-footer")?.append(hint);
}
