/** Wording that the search pages share. */

import { element } from "./dom.js";
import { actionButton } from "./widgets.js";

/**
 * A number with its thousands set off. The first use of toLocaleString would delay the first results.
 * @param {number} count
 */
export function figure(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * @param {string} subject What could not be shown.
 * @param {unknown} error
 * @param {() => unknown} retry
 */
export function failureNote(subject, error, retry) {
  const cause = error instanceof Error ? error.message : String(error);
  const text = element("span", {}, element("strong", {}, `${subject} could not be shown`), `: ${cause}.`);
  return element("p", { class: "pi-note pi-failure", role: "alert" }, text, " ", actionButton("Retry", retry));
}
