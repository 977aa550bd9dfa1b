import { element } from "../site.js";
/** @param {() => Promise<unknown[]>} loadPapers @param {string} fileName */
export function exportMenu(loadPapers, fileName) { void loadPapers; void fileName; return element("span"); }
