/** Saying that something could not be loaded. */

import { element } from "./dom.js";
import { phrase, t } from "./strings.js";
import { actionButton } from "./widgets.js";

/**
 * @param {string} heading Says what could not be shown.
 * @param {unknown} error
 * @param {() => unknown} retry
 */
export function failureNote(heading, error, retry) {
  const cause = error instanceof Error ? error.message : String(error);
  const text = element("span", {}, ...phrase("loading.failure", { heading: element("strong", {}, heading), cause }));
  const button = actionButton(t("loading.retry"), retry);
  return element("p", { class: "pi-note pi-failure", role: "alert" }, text, " ", button);
}
