/** The parts of the search page that say what was asked for: its heading, its order and the chips of its filters. */

import { element } from "../../ui/dom.js";
import { t } from "../../ui/strings.js";
import { actionButton } from "../../ui/widgets.js";
import { READER_FILTERS, filterChips } from "./filters.js";
import { headingOf } from "./results.js";

/** @import { Index } from "../../data/index.js" */
/** @import { SearchPage } from "./page.js" */

/**
 * Add an option for each field that sorts, unless the menu has it already.
 * @param {HTMLSelectElement} menu
 * @param {Index} index
 */
function addSortOptions(menu, { fields, manifest }) {
  const offered = [...menu.options].map((option) => option.value);
  for (const { name, type, label } of fields) {
    if (!manifest.sorts.includes(name) || offered.includes(name)) continue;
    const text = t(type === "date" ? "search.latest_first" : "search.highest_first", { label });
    menu.append(element("option", { value: name }, text));
  }
}

/**
 * @param {HTMLSelectElement} menu
 * @param {URLSearchParams} parameters
 */
function showSort(menu, parameters) {
  menu.value = parameters.get("sort") ?? "";
  menu.options[0].disabled = !parameters.has("q");
  if (!menu.value) menu.value = parameters.has("q") ? "relevance" : "year";
}

export class RequestView {
  /** @param {SearchPage} page */
  constructor(page) {
    this.page = page;
    /** @type {Index | undefined} */
    this.index = undefined;
    const name = document.querySelector("[property='og:title']")?.getAttribute("content");
    const opening = name ?? page.part("heading").textContent ?? "";
    this.siteTitle = document.title.startsWith(opening) ? document.title.slice(opening.length) : document.title;
  }

  /**
   * Which filters and orders exist is known only once an index has loaded.
   * @param {Index} index
   * @param {URLSearchParams} parameters
   */
  useIndex(index, parameters) {
    if (index === this.index) return;
    this.index = index;
    addSortOptions(this.page.sort, index);
    this.show(parameters);
  }

  /** @param {URLSearchParams} parameters */
  show(parameters) {
    const { page } = this;
    const heading = headingOf(parameters);
    page.part("heading").textContent = heading;
    document.title = (parameters.get("q") ?? heading) + this.siteTitle;
    showSort(page.sort, parameters);

    const facets = this.index?.facets ?? [];
    const chips = filterChips(facets, parameters, (name, value) => page.toggle(name, value, false));
    const count = chips.length;
    page.part("open-filters").textContent = count ? t("search.filters_on", { count }) : t("search.filters");
    const clear = () => page.change(Object.fromEntries([...facets, ...READER_FILTERS].map(({ name }) => [name, []])));
    const hadFocus = page.part("chips").contains(document.activeElement);
    page.part("chips").replaceChildren(...chips, ...(count > 1 ? [actionButton(t("search.clear"), clear)] : []));
    if (hadFocus) (chips[0] ?? page.part("summary")).focus();
  }
}
