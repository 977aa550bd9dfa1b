/** On the home page and new.html, what has been added since the reader last saw either. */

import { siteRoot } from "../ui/addresses.js";
import { element } from "../ui/dom.js";
import { t } from "../ui/strings.js";

/**
 * @typedef {{day: string, count: number}} Mark The site's latest day, and how many papers that day had brought.
 * @typedef {{version: number, seen: Mark, since: Mark, time: number}} Visit Papers after `since` count as new.
 */

// Sites on one github.io origin, and in Chromium all sites on disk, share a localStorage.
const VISIT_KEY = `paperindex-visit ${siteRoot.pathname}`;
const VISIT_VERSION = 1;
const VISIT_GAP_MS = 30 * 60 * 1000;

/** @param {any} mark */
function isMark(mark) {
  return typeof mark?.day === "string" && Number.isInteger(mark.count);
}

/** @returns {any} */
function storedVisit() {
  try {
    return JSON.parse(localStorage.getItem(VISIT_KEY) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Record this visit, and give the mark after which papers are new. It holds until the reader has been away a while.
 * @param {Mark} now
 */
function recordVisit(now) {
  const last = storedVisit();
  if (last?.version > VISIT_VERSION) return now;
  const isKnown = isMark(last?.seen) && isMark(last?.since);
  /** @type {Mark} */
  let since = now;
  if (isKnown) since = Date.now() - last.time < VISIT_GAP_MS ? last.since : last.seen;
  const seen = isKnown && last.seen.day > now.day ? last.seen : now; // This page may come from a cache.
  /** @type {Visit} */
  const visit = { version: VISIT_VERSION, seen, since, time: Date.now() };
  try {
    localStorage.setItem(VISIT_KEY, JSON.stringify(visit));
  } catch {
    // Without storage, every visit is the first.
  }
  return since;
}

function markWhatIsNew() {
  const notice = document.querySelector(".pi-last-visit");
  if (!(notice instanceof HTMLElement)) return;
  /** @type {[string, number][]} Newest first. */
  const days = Object.entries(JSON.parse(notice.dataset.added ?? "{}"));
  if (!days.length) return;
  const since = recordVisit({ day: days[0][0], count: days[0][1] });
  let total = 0;
  for (const [day, size] of days) {
    if (day < since.day) continue;
    const count = day === since.day ? size - since.count : size;
    if (count <= 0) continue;
    total += count;
    const badge = element("span", { class: "pi-new" }, t("new.badge", { count }));
    document.getElementById(`added-${day}`)?.append(" ", badge);
  }
  (notice.firstElementChild ?? notice).textContent = t("new.since_last_visit", { count: total });
  notice.hidden = !total;
}

markWhatIsNew();
