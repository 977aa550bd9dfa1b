/** More places to look for a paper that has no link. The page itself has only one, to save bytes. */

import { element } from "../ui/dom.js";

export function addLookUps() {
  const scholar = document.querySelector(".pi-look-up a");
  if (!(scholar instanceof HTMLAnchorElement)) return;
  const query = new URL(scholar.href).searchParams.get("q") ?? "";
  const others = {
    arXiv: `https://arxiv.org/search/?${new URLSearchParams({ query, searchtype: "all" })}`,
    "Semantic Scholar": `https://www.semanticscholar.org/search?${new URLSearchParams({ q: query })}`,
  };
  scholar.after(...Object.entries(others).flatMap(([name, href]) => [" · ", element("a", { href }, name)]));
}
