/** The A–Z list of authors, served from the index. */

import { withIndex } from "../data/index.js";
import { authorsIn } from "../engine/authors.js";
import { fold } from "../engine/tokens.js";
import { searchUrl } from "../ui/addresses.js";
import { element } from "../ui/dom.js";
import { failureNote } from "../ui/notices.js";
import { PageState } from "../ui/page-state.js";
import { figure, phrase, t } from "../ui/strings.js";
import { afterPause, latestOnly } from "../ui/timing.js";

/** @import { Index } from "../data/index.js" */
/** @import { Entry } from "../data/table.js" */

const AT_ONCE = 240;
const OTHER = "other";

/**
 * Entries for a letter, or for a name whose first or last word begins a family name.
 * @param {Index} index
 * @param {URLSearchParams} parameters
 * @param {number} enough
 */
async function entriesFor({ tables: { authors } }, parameters, enough) {
  const words = fold(parameters.get("name") ?? "").match(/[^\s.,]+/g);
  if (words) {
    const lists = await Promise.all([words[words.length - 1], words[0]].map((word) => authors.startingWith(word)));
    const entries = [...new Map(lists.flat().map((entry) => [entry.key, entry])).values()];
    return entries.filter(({ key }) => words.every((word) => ` ${key.split("\t")[0]}`.includes(` ${word}`)));
  }
  const letter = fold(parameters.get("letter") ?? "");
  if (letter === OTHER) return [...(await authors.between("", "a")), ...(await authors.between("{", "\uffff"))];
  for (const next of authors.starts.filter((start) => start > letter && start.startsWith(letter))) {
    const entries = await authors.between(letter, next);
    if (entries.length > enough) return entries;
  }
  return authors.startingWith(letter);
}

/** @param {ReturnType<typeof authorsIn>} authors */
function sections(authors) {
  /** @type {Map<string, HTMLElement>} */
  const lists = new Map();
  for (const { filed, name, count } of authors) {
    const letter = /^[a-z]/.test(filed) ? filed[0].toUpperCase() : t("authors.other_letters");
    if (!lists.has(letter)) lists.set(letter, element("ul"));
    const link = element("a", { href: searchUrl({ author: name }) }, name);
    const papers = element("small", { title: t("authors.papers") }, figure(count));
    lists.get(letter)?.append(element("li", {}, link, " ", papers));
  }
  return [...lists].flatMap(([letter, list]) => [element("h2", {}, letter), list]);
}

/** @param {HTMLElement} root */
export function startAuthorsPage(root) {
  const part = (/** @type {string} */ name) => /** @type {HTMLElement} */ (root.querySelector(`[data-${name}]`));
  const box = /** @type {HTMLInputElement} */ (part("name"));
  const address = new PageState(arrive);
  const wanted = () => Math.max(Number(address.parameters.get("n")) || 0, AT_ONCE);

  /** @param {Entry[]} entries */
  function show(entries) {
    const { parameters } = address;
    const authors = authorsIn(entries);
    const [shownBefore, wasMore] = [part("list").querySelectorAll("a").length, document.activeElement === part("more")];
    part("list").replaceChildren(...sections(authors.slice(0, wanted())));
    part("more").hidden = authors.length <= wanted();
    if (wasMore) part("list").querySelectorAll("a")[shownBefore]?.focus({ preventScroll: true });
    const name = parameters.get("name");
    const elsewhere = element("a", { href: searchUrl({ q: `author:${name}` }) }, t("authors.given_names"));
    const none = name ? phrase("authors.no_match", { link: elsewhere }) : [t("authors.none")];
    part("remark").replaceChildren(...(authors.length ? [] : none));
    for (const link of part("letters").querySelectorAll("a")) {
      const isCurrent = !name && new URL(link.href).searchParams.get("letter") === parameters.get("letter");
      link.setAttribute("aria-current", isCurrent ? "page" : "false");
    }
  }

  const refresh = latestOnly(
    // Twice as many, since several spellings may make one author.
    () => withIndex((index) => entriesFor(index, address.parameters, 2 * wanted())),
    show,
    (error) => {
      part("remark").replaceChildren();
      part("list").replaceChildren(failureNote(t("authors.failed"), error, refresh));
    },
  );

  function arrive() {
    box.value = address.parameters.get("name") ?? "";
    refresh();
  }

  box.oninput = afterPause(() => {
    address.change({ name: [box.value], letter: [], n: [] }, "typing");
    refresh();
  }, 100);
  part("more").onclick = () => {
    address.change({ n: [String(wanted() + AT_ONCE)] }, "amend");
    refresh();
  };
  arrive();
}
