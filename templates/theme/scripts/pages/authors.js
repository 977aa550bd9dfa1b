/** The A–Z list of authors, served from the index. */

import { withIndex } from "../data/index.js";
import { authorsIn, nameIn } from "../engine/authors.js";
import { fold, nameKey, nameWords } from "../engine/tokens.js";
import { searchUrl } from "../ui/addresses.js";
import { element } from "../ui/dom.js";
import { PageState } from "../ui/page-state.js";
import { formatNumber, phrase, t } from "../ui/strings.js";
import { debounce, latestOnly } from "../ui/timing.js";
import { failureNote } from "../ui/widgets.js";

/** @import { Index } from "../data/index.js" */
/** @import { Entry } from "../data/table.js" */

const AT_ONCE = 240;
const MOST_WORDS = 4;
const OTHER = "other";

/**
 * Entries that have all the words of a name, one of which begins the family name or the name's last word.
 * Whoever has just that name comes first.
 * @param {Index} index
 * @param {string} name
 */
async function entriesNamed({ tables: { authors, families } }, name) {
  const words = nameWords(name);
  const beginnings = name.split(/[\u2010-\u2015-]/).flatMap(nameWords);
  const key = nameKey(name);
  /** @param {Entry} entry */
  function hasAll(entry) {
    const own = ` ${entry.key.split("\t")[0].replaceAll("-", " ")}`;
    return beginnings.every((word) => own.includes(` ${word}`));
  }
  const starts = new Set([...words.slice(-MOST_WORDS).reverse(), words[0]].map((word) => word.split("-")[0] || word));
  const [filed, byLastWord] = await Promise.all(
    [families, authors].map(async (table) => {
      const entries = (await Promise.all([...starts].map((word) => table.startingWith(word)))).flat();
      return [...new Map(entries.filter(hasAll).map((entry) => [entry.key, entry])).values()];
    }),
  );
  const found = new Set(filed.map(nameIn));
  const all = [...filed, ...byLastWord.filter((entry) => !found.has(nameIn(entry)))];
  const exact = words.length > 1 ? all.filter((entry) => nameKey(nameIn(entry)) === key) : [];
  return [...new Set([...exact, ...all])];
}

/**
 * @param {Index} index
 * @param {URLSearchParams} parameters
 * @param {number} enough
 */
async function entriesFor(index, parameters, enough) {
  const name = parameters.get("name") ?? "";
  if (nameWords(name).length) return entriesNamed(index, name);
  const { families } = index.tables;
  const letter = fold(parameters.get("letter") ?? "");
  if (letter === OTHER) return [...(await families.between("", "a")), ...(await families.between("{", "\uffff"))];
  for (const next of families.starts.filter((start) => start > letter && start.startsWith(letter))) {
    const entries = await families.between(letter, next);
    if (entries.length > enough) return entries;
  }
  return families.startingWith(letter);
}

/** @param {ReturnType<typeof authorsIn>} authors */
function sections(authors) {
  /** @type {Map<string, HTMLElement>} */
  const lists = new Map();
  for (const { filed, name, count } of authors) {
    const letter = /^[a-z]/.test(filed) ? filed[0].toUpperCase() : t("authors.other_letters");
    if (!lists.has(letter)) lists.set(letter, element("ul"));
    const link = element("a", { href: searchUrl({ author: name }) }, name);
    const papers = element("small", { title: t("authors.papers") }, formatNumber(count));
    lists.get(letter)?.append(element("li", {}, link, " ", papers));
  }
  return [...lists].flatMap(([letter, list]) => [element("h2", {}, letter), list]);
}

/** @param {HTMLElement} root */
export function startAuthorsPage(root) {
  const part = (/** @type {string} */ name) => /** @type {HTMLElement} */ (root.querySelector(`[data-${name}]`));
  const box = /** @type {HTMLInputElement} */ (part("name"));
  const address = new PageState(showAddress);
  const wanted = () => Math.max(Number(address.parameters.get("n")) || 0, AT_ONCE);

  /** @param {Entry[]} entries */
  function show(entries) {
    const { parameters } = address;
    const authors = authorsIn(entries);
    const shownBefore = part("list").querySelectorAll("a").length;
    const wasMore = document.activeElement === part("more");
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
    (error) => showOnly(failureNote(t("authors.failed"), error, refresh)),
    () => document.activeElement === part("more") || showOnly(t("widgets.loading")),
  );

  /** @param {Node | string} note */
  function showOnly(note) {
    part("remark").replaceChildren();
    part("more").hidden = true;
    part("list").replaceChildren(note);
  }

  function showAddress() {
    box.value = address.parameters.get("name") ?? "";
    refresh();
  }

  box.oninput = debounce(() => {
    address.change({ name: [box.value], letter: [], n: [] }, "typing");
    refresh();
  }, 100);
  part("more").onclick = () => {
    address.change({ n: [String(wanted() + AT_ONCE)] }, "amend");
    refresh();
  };
  showAddress();
}
