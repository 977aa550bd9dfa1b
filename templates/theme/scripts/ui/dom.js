/** Making elements. */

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

/**
 * @template {HTMLElement} Target
 * @param {Target} target
 * @param {string} html Made by the generator, which escapes all of the sources' text.
 */
export function withHtml(target, html) {
  target.innerHTML = html;
  return target;
}
