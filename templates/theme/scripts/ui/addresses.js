/** Addresses inside the site. */

/** The site's root, found from our own script so that any sub-path or folder works. */
export const siteRoot = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/** @param {string} path A path from the site's root. */
export function siteUrl(path) {
  return new URL(path, siteRoot).href;
}

/** @param {string} url A web address, which is left as written, or the path of a published file. */
export function linkUrl(url) {
  return url.includes("://") ? url : siteUrl(url);
}

/** @param {string} id */
export function paperUrl(id) {
  return siteUrl(`papers/${encodeURIComponent(id)}.html`);
}

/** @param {Record<string, string>} parameters */
export function searchUrl(parameters) {
  return siteUrl(`search.html?${new URLSearchParams(parameters)}`);
}
