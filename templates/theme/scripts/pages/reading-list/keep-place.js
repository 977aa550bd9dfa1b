/** Changing the page without disturbing the row that the reader is on. */

import { currentRow } from "../../reading-list/cursor.js";

/** @param {Element | null | undefined} row */
export function isInSight(row) {
  const box = row?.getBoundingClientRect();
  return Boolean(box && box.bottom > 0 && box.top < innerHeight);
}

/**
 * Give an element these children. Those that are in place are not touched, since moving one ends typing in it.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * Make a change, and scroll so that the reader's row stays where it was on the screen.
 * @param {HTMLElement} root Grows if the page is too short to scroll that far.
 * @param {() => void} change
 */
export function keepingPlace(root, change) {
  const [row, focused] = [currentRow(), /** @type {HTMLElement | null} */ (document.activeElement)];
  const top = isInSight(row) ? row?.getBoundingClientRect().top : undefined;
  change();
  if (document.activeElement !== focused) focused?.focus({ preventScroll: true });
  if (top === undefined || !row?.isConnected) return;
  const drift = () => row.getBoundingClientRect().top - top;
  scrollBy({ top: drift(), behavior: "instant" });
  if (drift() < 1) return;
  root.style.minHeight = `${innerHeight - root.getBoundingClientRect().top + drift()}px`;
  scrollBy({ top: drift(), behavior: "instant" });
}
