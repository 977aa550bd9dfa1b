/** The view called "My schedule". */

import { paperUrl } from "../../ui/addresses.js";
import { element, withHtml } from "../../ui/dom.js";
import { t } from "../../ui/strings.js";
import { hoursOf, isWholeDay } from "./clock.js";
import { underDays } from "./days.js";
import { addPick, paintCard } from "./marks.js";

/** @import { Paper } from "../../data/papers.js" */
/** @import { Booking, Slot, Visit } from "./plan.js" */

/** @param {{start: string, end: string}} span */
function timeOf(span) {
  const time = element("time", { datetime: span.start }, hoursOf(span, false));
  if (!isWholeDay(span.start)) time.dataset.end = span.end;
  return time;
}

/** @param {Paper} paper @param {Booking} [talk] */
function paperLine(paper, talk) {
  const link = withHtml(element("a", { href: paperUrl(paper.id) }), paper.titleHtml);
  return element("li", {}, ...(talk ? [timeOf(talk), " "] : []), link);
}

/** @param {Visit} visit @param {(slot: Slot) => void} toggle */
function blockOf(visit, toggle) {
  const { slot, papers, bookings } = visit;
  const original = /** @type {HTMLElement} */ (document.getElementById(slot.id));
  const room = slot.room ? [element("span", { class: "pi-room" }, slot.room)] : [];
  const card = element(
    "li",
    { class: "pi-event", "data-tone": original.dataset.tone ?? "", "data-key": slot.key },
    element("p", { class: "pi-event-facts" }, ...room),
    /** @type {HTMLElement} */ (original.querySelector("h3")).cloneNode(true),
  );
  addPick(card, slot, toggle);
  paintCard(card, visit, new Map());
  if (!bookings.length) card.append(element("p", { class: "pi-event-about" }, t("programme.skipped")));
  else if (papers.length && !slot.path.startsWith("papers/")) {
    card.append(element("ol", { class: "pi-talks" }, ...papers.map((paper) => paperLine(paper, slot.talks[paper.id]))));
  }
  // Someone who comes for one talk has that talk's time.
  const span = { start: (bookings[0] ?? slot).start, end: (bookings.at(-1) ?? slot).end };
  return element("div", { class: "pi-block" }, timeOf(span), element("ul", {}, card));
}

/** @param {Visit[]} visits */
export function summaryOf(visits) {
  const going = visits.filter((visit) => visit.bookings.length).length;
  const clashing = visits.filter((visit) => visit.clashes.length).length;
  const events = t("programme.events", { count: going });
  return clashing ? `${events} · ${t("programme.clashes", { count: clashing })}` : events;
}

/**
 * @param {Visit[]} visits
 * @param {Map<string, Paper>} starred
 * @param {boolean} isLocal
 * @param {(slot: Slot) => void} toggle
 * @returns {HTMLElement[]}
 */
export function scheduleView(visits, starred, isLocal, toggle) {
  const startOf = (/** @type {Visit} */ visit) => Date.parse((visit.bookings[0] ?? visit.slot).start);
  const blocks = [...visits].sort((a, b) => startOf(a) - startOf(b)).map((visit) => blockOf(visit, toggle));
  const parts = [...underDays(blocks, isLocal).values()];
  if (!visits.length) {
    const words = [element("h2", {}, t("programme.empty")), element("p", {}, t("programme.how"))];
    parts.push(element("div", { class: "pi-reading-empty" }, ...words));
  }
  const placed = new Set(visits.flatMap((visit) => visit.papers));
  const lines = [...starred.values()].filter((paper) => !placed.has(paper)).map((paper) => paperLine(paper));
  if (lines.length) {
    const list = element("ul", { class: "pi-talks" }, ...lines);
    parts.push(element("section", {}, element("h2", {}, t("programme.no_time")), list));
  }
  return parts;
}
