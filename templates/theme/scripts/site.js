/** Addresses inside the site, and small DOM helpers. */

/** The site's root, found from our own script so that any sub-path or folder works. */
export const siteRoot = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/** @param {string} path A path from the site's root. */
export function siteUrl(path) {
  return new URL(path, siteRoot).href;
}

/** @param {string} id */
export function paperUrl(id) {
  return siteUrl(`papers/${encodeURIComponent(id)}.html`);
}

/** @param {Record<string, string>} parameters */
export function searchUrl(parameters) {
  return siteUrl(`search.html?${new URLSearchParams(parameters)}`);
}

/**
 * Make an element. Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}
