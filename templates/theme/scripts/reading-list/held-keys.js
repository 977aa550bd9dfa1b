/** Keys that were pressed for a row that has yet to arrive. */

import { noteBox } from "./paper-controls.js";

/**
 * @typedef {object} HeldKey
 * @property {string} key
 * @property {string} [note] What has been typed after n.
 * @property {boolean} [isFinished] The reader has left that note.
 */

const CARRIED = "paperindex keys";

/** @type {HeldKey[]} */
let held = [];
/** @type {WeakMap<HeldKey, HTMLElement>} */
const drafts = new WeakMap();

/**
 * A note is begun in a real box, so that pasting and input methods work.
 * @param {HeldKey} press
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
  if (list) list.after(box);
  else document.querySelector("main")?.append(box);
  box.querySelector("textarea")?.focus();
}

/** @param {string} key */
export function holdKey(key) {
  const press = { key };
  held.push(press);
  if (key === "n") beginDraft(press);
}

export function heldKeys() {
  return held;
}

export function takeHeldKey() {
  const press = held.shift();
  if (press) drafts.get(press)?.remove();
  return press;
}

/** A draft that has text or the focus stays on the page, for the reader to copy. */
export function dropHeldKeys() {
  for (const press of held) {
    if (!press.note && !drafts.get(press)?.contains(document.activeElement)) drafts.get(press)?.remove();
  }
  held = [];
}

/** @param {Storage} storage */
export function leaveKeysForNextPage(storage) {
  if (held.length) storage.setItem(CARRIED, JSON.stringify(held));
  while (takeHeldKey());
}

/** @param {Storage} storage @param {boolean} areWanted */
export function collectCarriedKeys(storage, areWanted) {
  if (areWanted) held = JSON.parse(storage.getItem(CARRIED) ?? "[]");
  storage.removeItem(CARRIED);
}
