/** @returns {Set<string>} */
export function starredIds() { return new Set(); }
/** @returns {Set<string>} */
export function readIds() { return new Set(); }
/** @param {() => void} callback */
export function onListChange(callback) { void callback; }
