/** Star, read and note controls for a paper: a row in any list, or its own page. */

import { showCitation } from "../cite/dialog.js";
import { element } from "../ui/dom.js";
import { t } from "../ui/strings.js";
import { actionButton } from "../ui/widgets.js";
import { showStorageTrouble } from "./storage-warning.js";
import { editEntry, entryOf, followPapers, whenLoaded } from "./store.js";

const HOLDERS = ".pi-row[data-paper-id], .pi-paper[data-paper-id]";

/** @typedef {{star: HTMLElement, read: HTMLElement, note: HTMLElement, editor?: HTMLElement}} Controls */

/** @type {WeakMap<Element, Controls>} */
const controlsOf = new WeakMap();

/** @param {HTMLElement} holder */
export function idOf(holder) {
  return holder.dataset.paperId ?? "";
}

/** @param {HTMLElement} holder */
function titleOf(holder) {
  return holder.querySelector("h1, h3")?.textContent?.trim() ?? "";
}

/** @param {HTMLElement} holder @param {Parameters<typeof editEntry>[1]} change */
function edit(holder, change) {
  editEntry(idOf(holder), (entry) => ({ title: entry.title || titleOf(holder), ...change(entry) }));
  showStorageTrouble();
}

/** @param {HTMLElement} holder @param {"starred" | "read"} mark */
export function toggleMark(holder, mark) {
  edit(holder, (entry) => ({ [mark]: !entry[mark] }));
}

/**
 * The note's box. CSS sizes it, and prints it, from a copy of the text in `data-text`.
 * @param {HTMLElement} holder
 */
function noteEditor(holder) {
  const placeholder = t("controls.note_hint");
  const field = element("textarea", { rows: "1", "aria-label": t("controls.your_note"), placeholder });
  const editor = element("div", { class: "pi-my-note" }, field);
  field.addEventListener("input", () => edit(holder, () => ({ note: (editor.dataset.text = field.value) })));
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.isComposing) return;
    (holder.matches(".pi-row") ? holder.querySelector("a") : controlsOf.get(holder)?.note)?.focus();
    if (!field.value) editor.remove();
  });
  return editor;
}

/** @param {HTMLElement} holder */
function showNote(holder) {
  const controls = /** @type {Controls} */ (controlsOf.get(holder));
  const editor = (controls.editor ??= noteEditor(holder));
  const field = /** @type {HTMLTextAreaElement} */ (editor.firstChild);
  const { note } = entryOf(idOf(holder));
  if (editor.dataset.text !== note) editor.dataset.text = field.value = note;
  if (!editor.parentNode) (controls.note.closest(".pi-tools") ?? holder).append(editor);
  return field;
}

/** @param {HTMLElement} holder */
export function editNote(holder) {
  whenLoaded(() => showNote(holder).focus());
}

/** @param {HTMLElement} holder */
function addControls(holder) {
  const isRow = holder.matches(".pi-row");
  /** @param {string} label @param {string} name @param {string} key @param {() => void} act */
  const control = (label, name, key, act) => {
    const made = actionButton(isRow ? "" : label, act);
    made.toggleAttribute(`data-${name}`);
    made.title = `${label} (${key})`;
    if (isRow) made.setAttribute("aria-label", t("controls.of_paper", { action: label, title: titleOf(holder) }));
    return made;
  };
  const star = control(t("controls.star"), "star", "s", () => toggleMark(holder, "starred"));
  const read = control(t("controls.read"), "read", "x", () => toggleMark(holder, "read"));
  const note = control(t("controls.note"), "note", "n", () => editNote(holder));
  controlsOf.set(holder, { star, read, note });
  if (isRow) {
    const marks = element("div", { class: "pi-marks" }, star, read, note);
    holder.insertBefore(marks, holder.querySelector(":scope > details"));
  } else {
    const cite = control(t("controls.cite"), "cite", "c", () => showCitation(idOf(holder)));
    holder.querySelector(".pi-tools")?.append(star, read, note, cite);
  }
}

/** @param {HTMLElement} holder */
function paint(holder) {
  const controls = controlsOf.get(holder);
  if (!controls) return;
  const { starred, read, note } = entryOf(idOf(holder));
  controls.star.setAttribute("aria-pressed", `${starred}`);
  controls.read.setAttribute("aria-pressed", `${read}`);
  holder.classList.toggle("pi-is-starred", starred);
  holder.classList.toggle("pi-is-read", read);
  if (note || controls.editor?.parentNode) showNote(holder);
}

function holders() {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(HOLDERS)]);
}

export function paintMarks() {
  holders().forEach(paint);
}

/** Give controls to the papers that have none yet. */
export function addMarks() {
  const added = holders().filter((holder) => !controlsOf.has(holder));
  added.forEach(addControls);
  followPapers(added.map((holder) => ({ id: idOf(holder), formerIds: holder.dataset.formerIds?.split(" ") ?? [] })));
  added.forEach(paint);
}
