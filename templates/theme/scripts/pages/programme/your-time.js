/** On a paper's or a session's page: its time by the reader's clock too, where that differs. */

import { element } from "../../ui/dom.js";
import { t } from "../../ui/strings.js";
import { differsHere, hoursOf, wallClock, spanOf } from "./clock.js";

for (const time of document.querySelectorAll(".pi-times time[data-end]")) {
  const span = spanOf(/** @type {HTMLTimeElement} */ (time));
  if (!differsHere(span.start)) continue;
  const text = t("programme.your_time", { time: hoursOf(span, true, wallClock(span.start, false).day) });
  time.closest("p")?.append(" ", element("small", { class: "pi-your-time" }, text));
}
