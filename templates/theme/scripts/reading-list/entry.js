/** What the reader has recorded about one paper. */

/**
 * @typedef {object} Entry
 * @property {string} title The last one known, as plain text with maths as $...$.
 * @property {boolean} starred
 * @property {boolean} read
 * @property {string} note
 * @property {string} [mergedInto] The paper that this one was last seen to be part of.
 */

/** @type {Entry} */
export const BLANK = { title: "", starred: false, read: false, note: "" };

/**
 * An entry from stored or imported data, or null if it has the wrong shape.
 * @param {any} data
 * @returns {Entry | null}
 */
export function asEntry(data) {
  const { title = "", starred = false, read = false, note = "" } = data;
  const hasText = typeof title === "string" && typeof note === "string";
  return hasText && typeof starred === "boolean" && typeof read === "boolean" ? { title, starred, read, note } : null;
}

/** @param {Entry} entry */
export function isBlank({ starred, read, note }) {
  return !(starred || read || note);
}

/**
 * The paragraphs of a note that another lacks.
 * @param {string} note
 * @param {string} other
 */
export function paragraphsBeyond(note, other) {
  const known = new Set(other.split("\n\n").map((paragraph) => paragraph.trim()));
  return note.split("\n\n").filter((paragraph) => paragraph && !known.has(paragraph.trim()));
}

/**
 * Everything either entry holds.
 * @param {Entry} mine
 * @param {Entry} other
 * @returns {Entry}
 */
export function union(mine, other) {
  return {
    ...mine,
    title: mine.title || other.title,
    starred: mine.starred || other.starred,
    read: mine.read || other.read,
    note: mine.note ? [mine.note, ...paragraphsBeyond(other.note, mine.note)].join("\n\n") : other.note,
  };
}
