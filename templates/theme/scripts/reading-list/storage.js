/**
 * This site's share of localStorage, as named texts.
 *
 * Firefox gives every file:// page a storage of its own. There, pages use the reading list page's storage,
 * through a hidden frame.
 */

import { siteRoot, siteUrl } from "../ui/addresses.js";
import { element } from "../ui/dom.js";

/**
 * @typedef {object} Write
 * @property {string} name
 * @property {string | null} text Null removes the name.
 *
 * @typedef {object} Report
 * @property {[string, string | null][]} [texts] What was read, or changed by another page.
 * @property {boolean} [whole] The texts are all there is.
 * @property {"blocked" | "full" | ""} [trouble] Why changes are not being kept; empty when they are.
 *
 * @typedef {(report: (report: Report) => void) => (writes: Write[]) => void} Backend
 */

// Sites on one github.io origin, and in Chromium all sites on disk, share a localStorage.
const PREFIX = `paperindex ${siteRoot.pathname} `;
const FRAME_TIMEOUT_MS = 8000;
const isOnDisk = location.protocol === "file:";

export const isStorageFrame = isOnDisk && location.hash === "#storage" && parent !== window;

/** @type {Backend} */
function ownStorage(report) {
  /** @type {Map<string, Write>} */
  const unsaved = new Map();

  function readAll() {
    /** @type {Map<string, string | null>} */
    const texts = new Map();
    try {
      for (const key of Object.keys(localStorage)) {
        if (key.startsWith(PREFIX)) texts.set(key.slice(PREFIX.length), localStorage.getItem(key));
      }
    } catch {
      report({ trouble: "blocked" });
    }
    for (const { name, text } of unsaved.values()) texts.set(name, text);
    report({ texts: [...texts], whole: true });
  }

  addEventListener("storage", ({ key, newValue }) => {
    const name = key?.slice(PREFIX.length) ?? "";
    if (key === null) readAll();
    else if (key.startsWith(PREFIX) && !unsaved.has(name)) report({ texts: [[name, newValue]] });
  });
  // A page kept for the Back button hears no storage events.
  addEventListener("pageshow", (event) => event.persisted && readAll());
  readAll();

  return (writes) => {
    /** @type {Report["trouble"]} */
    let trouble = "";
    const earlier = [...unsaved.keys()];
    for (const write of writes) unsaved.set(write.name, write);
    // Earlier failures are tried last, since the new writes may have made room.
    for (const name of new Set([...writes.map((write) => write.name), ...earlier])) {
      const { text } = /** @type {Write} */ (unsaved.get(name));
      try {
        if (text === null) localStorage.removeItem(PREFIX + name);
        else localStorage.setItem(PREFIX + name, text);
        unsaved.delete(name);
      } catch (error) {
        trouble = /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "blocked";
      }
    }
    report({ trouble });
  };
}

/** @type {Backend} */
function framedStorage(report) {
  const frame = element("iframe", { src: siteUrl("reading-list.html#storage"), hidden: "" });
  const giveUp = setTimeout(() => report({ texts: [], whole: true, trouble: "blocked" }), FRAME_TIMEOUT_MS);
  let hasAnswered = false;
  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow) return;
    hasAnswered = true;
    clearTimeout(giveUp);
    report(data);
  });
  document.body.append(frame);
  // A file has no origin to address a message to.
  return (writes) => (hasAnswered ? frame.contentWindow?.postMessage(writes, "*") : report({ trouble: "blocked" }));
}

/** Run inside the hidden frame: pass reads and writes between the parent page and this page's storage. */
export function serveStorage() {
  const write = ownStorage((report) => parent.postMessage(report, "*"));
  addEventListener("message", ({ source, data }) => source === parent && write(data));
}

/** @type {Backend} */
export function openStorage(report) {
  const needsFrame = isOnDisk && navigator.userAgent.includes("Firefox") && !document.querySelector(".pi-reading");
  return (needsFrame ? framedStorage : ownStorage)(report);
}
