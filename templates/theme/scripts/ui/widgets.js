/** Buttons, dialogs, downloads, and the note that something could not be loaded. */

import { element } from "./dom.js";
import { phrase, t } from "./strings.js";

/**
 * @param {string} label
 * @param {() => unknown} action
 */
export function actionButton(label, action) {
  const button = element("button", { type: "button", class: "pi-button" }, label);
  button.onclick = action;
  return button;
}

/** A line that screen readers read out when it changes. */
export function statusLine() {
  return element("div", { role: "status", class: "pi-status-line" });
}

/**
 * Focus an element, even if it is not a control.
 * @param {HTMLElement | null | undefined} target
 */
export function moveFocusTo(target) {
  if (target && target.tabIndex < 0) target.tabIndex = -1;
  target?.focus();
}

/** @param {string} title @param {...Node} content */
export function showDialog(title, ...content) {
  const close = actionButton(t("widgets.close"), () => dialog.close());
  const body = element("div", {}, element("header", {}, element("h2", {}, title), close), ...content);
  const dialog = element("dialog", { class: "pi-dialog", "aria-label": title }, body);
  dialog.addEventListener("close", () => dialog.remove());
  // The body fills the dialog, so only the backdrop is a direct hit.
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A Copy button. The field is selected instead where there is no clipboard, as on plain HTTP.
 * @param {HTMLTextAreaElement} field
 * @param {HTMLElement} status
 */
export function copyButton(field, status) {
  return actionButton(t("widgets.copy"), async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      status.textContent = t("widgets.copied");
    } catch {
      field.focus();
      field.select();
      status.textContent = document.execCommand("copy") ? t("widgets.copied") : t("widgets.selected");
    }
  });
}

/** @param {string} fileName @param {string} text */
export function download(fileName, text) {
  // A text type would make some browsers add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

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
