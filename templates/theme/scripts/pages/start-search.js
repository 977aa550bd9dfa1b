/** Starts whichever parts of search this page has a place for. */

import { search } from "../engine/public-search.js";
import { startAuthorsPage } from "./authors.js";
import { Combobox } from "./search/combobox.js";
import { SearchPage } from "./search/page.js";
import { completeStaticRows } from "./static-rows.js";

/**
 * "/" goes to the first search box that is shown.
 * @param {HTMLInputElement[]} boxes
 */
function focusOnSlash(boxes) {
  document.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const isWriting = target.isContentEditable || target.matches?.("input:not([type=checkbox]), textarea, dialog *");
    if (event.key !== "/" || event.ctrlKey || event.metaKey || isWriting) return;
    const box = boxes.find((input) => input.offsetParent);
    event.preventDefault();
    box?.focus();
    box?.select();
  });
}

export function startSearch() {
  Object.assign(window, { paperIndex: { ...Reflect.get(window, "paperIndex"), search } });
  completeStaticRows();
  const boxes = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(".pi-search input[name=q]")]);
  const [finder, authors] = [".pi-finder", ".pi-author-list"].map((name) => document.querySelector(name));
  const page = finder instanceof HTMLElement && boxes.length ? new SearchPage(finder, boxes[0]) : undefined;
  if (authors instanceof HTMLElement) startAuthorsPage(authors);
  // A page such as the map listens to the box itself.
  if (!document.querySelector("[data-own-search]")) {
    boxes.forEach((box, at) => new Combobox(box, `pi-suggestions-${at}`, at ? undefined : page));
  }
  if (boxes.length) focusOnSlash(boxes);
}
