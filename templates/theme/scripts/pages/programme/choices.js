/** The events that the reader has picked or skipped, and their time zone. Stars are the reading list's. */

import { siteRoot } from "../../ui/addresses.js";

const VERSION = 1;
const NAME = `paperindex programme ${siteRoot.pathname}`;

/** @type {{events: Record<string, boolean>, isLocal: boolean, areKept: boolean}} */
export const choices = { events: {}, isLocal: false, areKept: true };

/** Load the choices, and say whether they may be overwritten. Those that a later release stored may not. */
function load() {
  try {
    const stored = JSON.parse(localStorage.getItem(NAME) ?? "null");
    if (stored?.version > VERSION) return false;
    if (choices.areKept) Object.assign(choices, { events: { ...stored?.events }, isLocal: stored?.isLocal === true });
  } catch {
    // Storage is blocked or the text is damaged. Saving will tell which.
  }
  return true;
}

/** @param {() => unknown} change Alters `choices`, after any that another tab has made. */
export function choose(change) {
  const isOurs = load();
  change();
  try {
    const { events, isLocal } = choices;
    if (isOurs) localStorage.setItem(NAME, JSON.stringify({ version: VERSION, events, isLocal }));
    choices.areKept = isOurs;
  } catch {
    choices.areKept = false;
  }
}

/** @param {() => void} onChange Called when another tab changes them. */
export function startChoices(onChange) {
  load();
  addEventListener("storage", (event) => {
    if (event.key === NAME && load()) onChange();
  });
}
