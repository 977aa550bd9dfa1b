/**
 * The keyboard's place in a list. It is the browser's focus, on a row's title, so Enter and screen readers follow it.
 * Keys that are pressed while the next row is loading wait in a queue for it.
 */

import { moveFocusTo } from "../ui/widgets.js";
import { idOf, noteBox } from "./paper-controls.js";

/**
 * @typedef {object} QueuedKey
 * @property {string} key
 * @property {string} [note] What has been typed after n.
 * @property {boolean} [isFinished] The reader has left that note.
 */

/** A list whose rows are of an earlier search, and are about to be replaced. */
function retiredList() {
  return /** @type {HTMLElement | null} */ (document.querySelector(".pi-list[inert]"));
}

const CARRIED = "paperindex keys";

/** @type {QueuedKey[]} */
let queue = [];
/** @type {WeakMap<QueuedKey, HTMLElement>} */
const drafts = new WeakMap();

/**
 * Open a box for a note on the row that is loading. It is a real box, so that pasting and input methods work.
 * @param {QueuedKey} press
 */
function beginDraft(press) {
  const from = /** @type {HTMLElement} */ (document.activeElement);
  const box = noteBox((note) => (press.note = note), () => {
    press.isFinished = true;
    box.querySelector("textarea")?.blur();
    from.focus();
  });
  box.addEventListener("input", (event) => event.stopPropagation()); // Other typing ends the wait.
  drafts.set(press, box);
  const list = from.closest(".pi-list");
  const retired = retiredList();
  if (list) list.after(box);
  else if (retired) retired.before(box);
  else document.querySelector("main")?.append(box);
  box.querySelector("textarea")?.focus();
}

/** @param {string} key */
export function queueKey(key) {
  const press = { key };
  queue.push(press);
  if (key === "n") beginDraft(press);
}

function queuedKeys() {
  return queue;
}

export function takeQueuedKey() {
  const press = queue.shift();
  if (press) drafts.get(press)?.remove();
  return press;
}

/** Empty the queue. A draft that has text or the focus stays on the page, for the reader to copy. */
function dropQueuedKeys() {
  for (const press of queue) {
    if (!press.note && !drafts.get(press)?.contains(document.activeElement)) drafts.get(press)?.remove();
  }
  queue = [];
}

/** @param {Storage} storage */
function leaveKeysForNextPage(storage) {
  if (queue.length) storage.setItem(CARRIED, JSON.stringify(queue));
  while (takeQueuedKey());
}

/** @param {Storage} storage @param {boolean} areWanted */
function collectCarriedKeys(storage, areWanted) {
  if (areWanted) queue = JSON.parse(storage.getItem(CARRIED) ?? "[]");
  storage.removeItem(CARRIED);
}

const LAST_PLACE = "paperindex place";
const NEXT_STEP = "#first";
const PREVIOUS_STEP = "#last";

/**
 * The row that the cursor is on its way to.
 * @typedef {object} Awaited
 * @property {(rows: HTMLElement[]) => HTMLElement | undefined} pick Finds it, once it has arrived.
 * @property {(rows: HTMLElement[]) => boolean} isDue Whether it may still arrive. Keys are queued meanwhile.
 * @property {HTMLElement | null} [fallback] Gets the focus if the row never comes.
 */

/** @type {Awaited | null} */
let awaited = null;

function visibleRows() {
  const rows = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".pi-row[data-paper-id]")]);
  return rows.filter((row) => row.offsetParent && !row.closest("[inert]"));
}

export function currentRow() {
  return /** @type {HTMLElement | null} */ (document.activeElement?.closest(".pi-row[data-paper-id]") ?? null);
}

/** The paper whose own page this is. */
export function mainPaper() {
  return /** @type {HTMLElement | null} */ (document.querySelector(".pi-paper[data-paper-id]"));
}

export function returnToMainPaper() {
  moveFocusTo(mainPaper()?.querySelector("h1"));
}

/** @param {HTMLElement} row */
function focusRow(row) {
  awaited = null;
  /** @type {HTMLElement | null} */ (row.querySelector("h3 a"))?.focus({ preventScroll: true });
  revealRow(row);
}

/** @param {HTMLElement} row */
export function revealRow(row) {
  row.scrollIntoView({ block: row.offsetHeight > innerHeight * 0.7 ? "start" : "nearest" });
}

export function isAwaitingRow() {
  return Boolean(awaited?.isDue(visibleRows()));
}

export function stopWaiting() {
  awaited = null;
  dropQueuedKeys();
}

/** Focus the awaited row if it has arrived. Call this when the page has changed. */
export function focusAwaitedRow() {
  const row = awaited?.pick(visibleRows());
  if (row) return focusRow(row);
  if (!awaited || isAwaitingRow()) return;
  dropQueuedKeys();
  if (document.activeElement === document.body) awaited.fallback?.focus();
}

/**
 * Go to the first row of a list, or wait for it if the list's rows are about to be replaced.
 * @param {HTMLElement} list
 * @param {HTMLElement | null} [fallback]
 */
export function moveCursorInto(list, fallback) {
  awaited = { pick: (rows) => rows.find((row) => list.contains(row)), isDue: () => list.inert, fallback };
  focusAwaitedRow();
}

/** @param {HTMLElement} last @param {HTMLElement} more The button that loads the rows after it. */
function stepToMore(last, more) {
  const failures = () => [...document.querySelectorAll(".pi-failure")];
  const earlier = failures();
  const isLoading = () => Boolean(more.offsetParent) && failures().every((failure) => earlier.includes(failure));
  awaited = {
    pick: (rows) => (rows.includes(last) ? rows[rows.indexOf(last) + 1] : undefined),
    // A note that has been begun waits for Retry.
    isDue: (rows) => rows.includes(last) && (isLoading() || queuedKeys().some(({ note }) => note)),
  };
  more.click();
}

/**
 * Move down or up, on to more results or the neighbouring page where the rows run out.
 * @param {1 | -1} step
 * @param {boolean} isHeld A key that is held down stops at the end of the page.
 */
export function moveCursor(step, isHeld) {
  const rows = visibleRows();
  const current = currentRow();
  const retired = retiredList();
  if (retired && !current) return moveCursorInto(retired);
  if (step < 0 && mainPaper() && (!current || current === rows[0])) return returnToMainPaper();
  const underHeader = document.querySelector(".pi-header")?.getBoundingClientRect().bottom ?? 0;
  const inView = (/** @type {HTMLElement} */ row) => row.getBoundingClientRect().top >= Math.max(0, underHeader);
  const target = current ? rows[rows.indexOf(current) + step] : (rows.find(inView) ?? rows.at(-1));
  if (target) return focusRow(target);
  if (!current || isHeld) return;

  const more = /** @type {HTMLElement | null} */ (document.querySelector("[data-more]"));
  const page = /** @type {HTMLAnchorElement | null} */ (document.querySelector(`a[rel=${step > 0 ? "next" : "prev"}]`));
  if (step > 0 && more?.offsetParent) {
    stepToMore(current, more);
  } else if (page) {
    awaited = { pick: () => undefined, isDue: () => true };
    location.href = new URL(step > 0 ? NEXT_STEP : PREVIOUS_STEP, page.href).href;
  }
}

/** Take up the reader's place after a step from another page, or after Back. */
export function startCursor() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isStep = location.hash === NEXT_STEP || location.hash === PREVIOUS_STEP;
  /** @type {Awaited["isDue"]} */
  const isDue = (rows) => !rows.length;
  if (isStep) {
    const position = location.hash === NEXT_STEP ? 0 : -1;
    awaited = { pick: (rows) => rows.at(position), isDue };
    history.replaceState(history.state, "", location.href.split("#")[0]);
  }
  try {
    const places = sessionStorage;
    const place = visit?.type === "back_forward" && places.getItem(`${LAST_PLACE} ${location.href}`);
    if (place) awaited = { pick: (rows) => rows.find((row) => idOf(row) === place), isDue };
    collectCarriedKeys(places, isStep);
    addEventListener("pagehide", () => {
      const row = currentRow();
      const key = `${LAST_PLACE} ${location.href}`;
      if (row) places.setItem(key, idOf(row));
      else places.removeItem(key);
      leaveKeysForNextPage(places);
    });
  } catch {
    // With storage blocked, Back only restores the scroll position.
  }
  // Rows that arrive late must not take the focus from a reader who has moved on.
  for (const type of ["input", "pagehide"]) addEventListener(type, stopWaiting);
  addEventListener("pointerdown", () => queuedKeys().length || stopWaiting());
}
