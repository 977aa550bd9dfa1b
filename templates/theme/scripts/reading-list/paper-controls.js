/** Star, read and note controls for a paper. Its `holder` is a row in any list, or the article of its own page. */

import { showCitation } from "../cite/controls.js";
import { element } from "../ui/dom.js";
import { t } from "../ui/strings.js";
import { actionButton } from "../ui/widgets.js";
import { showStorageTrouble } from "./backup.js";
import { editEntry, entryIdsOf, entryOf, syncWithPapers, storedEntry, whenLoaded } from "./store.js";

const PAPER_ELEMENTS = ".pi-row[data-paper-id], .pi-paper[data-paper-id]";

/** @typedef {{star: HTMLElement, read: HTMLElement, note: HTMLElement, boxes: Map<string, HTMLElement>}} Controls */

/** @type {WeakMap<Element, Controls>} */
const controlsOf = new WeakMap();

/** @param {HTMLElement} holder */
export function idOf(holder) {
  return holder.dataset.paperId ?? "";
}

/** @param {HTMLElement} holder */
function titleOf(holder) {
  // A row's heading may also hold the mark of a retraction.
  const heading = holder.querySelector("h3 > .pi-notice + a") ?? holder.querySelector("h1, h3");
  return heading?.textContent?.trim() ?? "";
}

/** @param {HTMLElement} holder @param {Parameters<typeof editEntry>[1]} change */
function edit(holder, change, id = idOf(holder)) {
  editEntry(id, (entry) => ({ title: storedEntry(id).title || titleOf(holder), ...change(entry) }));
  showStorageTrouble();
}

/** @param {HTMLElement} holder @param {"starred" | "read"} mark */
export function toggleMark(holder, mark) {
  edit(holder, (entry) => ({ [mark]: !entry[mark] }));
}

/**
 * A note's box. CSS sizes it, and prints it, from a copy of the text in `data-text`.
 * @param {(note: string) => void} onInput
 * @param {() => void} onLeave
 */
export function noteBox(onInput, onLeave) {
  const placeholder = t("controls.note_hint");
  const field = element("textarea", { rows: "1", "aria-label": t("controls.your_note"), placeholder });
  const box = element("div", { class: "pi-my-note" }, field);
  field.addEventListener("input", () => onInput((box.dataset.text = field.value)));
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.isComposing) return;
    onLeave();
    if (!field.value) box.remove();
  });
  return box;
}

/**
 * Show the box for an entry's note. Merged papers keep a box each, so that each note stays with its own paper.
 * @param {HTMLElement} holder
 * @param {string} id
 */
function showNote(holder, id) {
  const controls = /** @type {Controls} */ (controlsOf.get(holder));
  const leave = () => (holder.matches(".pi-row") ? holder.querySelector("a") : controls.note)?.focus();
  const box = controls.boxes.get(id) ?? noteBox((note) => edit(holder, () => ({ note }), id), leave);
  controls.boxes.set(id, box);
  const field = /** @type {HTMLTextAreaElement} */ (box.firstChild);
  const { note } = storedEntry(id);
  if (box.dataset.text !== note) box.dataset.text = field.value = note;
  if (!box.parentNode) (controls.note.closest(".pi-tools") ?? holder).append(box);
  return field;
}

/** @param {HTMLElement} holder @param {string} [begun] Typed before the paper was on the page. */
export function editNote(holder, begun) {
  whenLoaded(() => {
    const id = entryIdsOf(idOf(holder)).find((each) => storedEntry(each).note) ?? idOf(holder);
    if (begun) edit(holder, () => ({ note: [storedEntry(id).note, begun].filter(Boolean).join("\n\n") }), id);
    showNote(holder, id).focus();
  });
}

/** @param {HTMLElement} holder */
function addControls(holder) {
  const isRow = holder.matches(".pi-row");
  /** @param {string} label @param {string} name @param {string} key @param {() => void} act */
  const control = (label, name, key, act) => {
    const made = actionButton(isRow ? "" : label, () => {
      made.focus({ preventScroll: true }); // Safari does not, and the focus says which row the reader is on.
      act();
    });
    made.toggleAttribute(`data-${name}`);
    made.title = `${label} (${key})`;
    if (isRow) made.setAttribute("aria-label", t("controls.of_paper", { action: label, title: titleOf(holder) }));
    return made;
  };
  const star = control(t("controls.star"), "star", "s", () => toggleMark(holder, "starred"));
  const read = control(t("controls.read"), "read", "x", () => toggleMark(holder, "read"));
  const note = control(t("controls.note"), "note", "n", () => editNote(holder));
  controlsOf.set(holder, { star, read, note, boxes: new Map() });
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
  const { starred, read } = entryOf(idOf(holder));
  controls.star.setAttribute("aria-pressed", `${starred}`);
  controls.read.setAttribute("aria-pressed", `${read}`);
  holder.classList.toggle("pi-is-starred", starred);
  holder.classList.toggle("pi-is-read", read);
  for (const id of entryIdsOf(idOf(holder))) {
    if (storedEntry(id).note || controls.boxes.get(id)?.parentNode) showNote(holder, id);
  }
}

function holders() {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(PAPER_ELEMENTS)]);
}

export function paintMarks() {
  holders().forEach(paint);
}

/** Give controls to the papers that have none yet. */
export function addMarks() {
  const added = holders().filter((holder) => !controlsOf.has(holder));
  added.forEach(addControls);
  syncWithPapers(added.map((holder) => ({ id: idOf(holder), formerIds: holder.dataset.formerIds?.split(" ") ?? [] })));
  added.forEach(paint);
}
