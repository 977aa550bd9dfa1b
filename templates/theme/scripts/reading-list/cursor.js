/** The keyboard's place in a list. It is the browser's focus, on a row's title, so Enter and screen readers follow. */

import { idOf } from "./paper-controls.js";

const LAST_PLACE = "paperindex place";
const NEXT_STEP = "#first";
const PREVIOUS_STEP = "#last";

/** @type {((rows: HTMLElement[]) => HTMLElement | undefined) | null} Picks the row to focus, once it has arrived. */
let awaited = null;

function visibleRows() {
  const rows = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".pi-row[data-paper-id]")]);
  return rows.filter((row) => row.offsetParent);
}

export function currentRow() {
  return /** @type {HTMLElement | null} */ (document.activeElement?.closest(".pi-row[data-paper-id]") ?? null);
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

/** Call when rows have been added to the page. */
export function focusAwaitedRow() {
  const row = awaited?.(visibleRows());
  if (row) focusRow(row);
}

/**
 * Move down or up, on to more results or the neighbouring page where the rows run out.
 * @param {1 | -1} step
 * @param {boolean} isHeld A key that is held down stops at the end of the page.
 */
export function moveCursor(step, isHeld) {
  const rows = visibleRows();
  const current = currentRow();
  const underHeader = document.querySelector(".pi-header")?.getBoundingClientRect().bottom ?? 0;
  const inView = (/** @type {HTMLElement} */ row) => row.getBoundingClientRect().top >= Math.max(0, underHeader);
  const target = current ? rows[rows.indexOf(current) + step] : (rows.find(inView) ?? rows.at(-1));
  if (target) return focusRow(target);
  if (!current || isHeld) return;

  const more = /** @type {HTMLElement | null} */ (document.querySelector("[data-more]"));
  const page = /** @type {HTMLAnchorElement | null} */ (document.querySelector(`a[rel=${step > 0 ? "next" : "prev"}]`));
  if (step > 0 && more?.offsetParent) {
    awaited = (now) => now[rows.length];
    more.click();
  } else if (page) {
    location.href = new URL(step > 0 ? NEXT_STEP : PREVIOUS_STEP, page.href).href;
  }
}

/** Take up the reader's place after a step from another page, or after Back. */
export function startCursor() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (location.hash === NEXT_STEP || location.hash === PREVIOUS_STEP) {
    const position = location.hash === NEXT_STEP ? 0 : -1;
    awaited = (rows) => rows.at(position);
    history.replaceState(history.state, "", location.href.split("#")[0]);
  }
  try {
    const places = sessionStorage;
    const place = visit?.type === "back_forward" && places.getItem(`${LAST_PLACE} ${location.href}`);
    if (place) awaited = (rows) => rows.find((row) => idOf(row) === place);
    addEventListener("pagehide", () => {
      const row = currentRow();
      const key = `${LAST_PLACE} ${location.href}`;
      if (row) places.setItem(key, idOf(row));
      else places.removeItem(key);
    });
  } catch {
    // With storage blocked, Back only restores the scroll position.
  }
  // Rows that arrive late must not take the focus from a reader who has moved on.
  for (const type of ["pointerdown", "input"]) addEventListener(type, () => (awaited = null));
}
