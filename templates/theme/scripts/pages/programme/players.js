/** A link to a talk's video becomes its player when it is pressed. Nothing is asked of its site before that. */

import { element } from "../../ui/dom.js";

/** @param {HTMLElement} link */
function offerPlayer(link) {
  const title = link.textContent ?? "";
  link.append(" ", element("small", {}, link.dataset.notice ?? ""));
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    const player = element("iframe", {
      src: link.dataset.player ?? "",
      title,
      allow: "autoplay; fullscreen; picture-in-picture; encrypted-media",
      referrerpolicy: "strict-origin-when-cross-origin",
    });
    link.replaceWith(player);
    player.focus();
  };
}

// A page on disk has no address to give, and YouTube refuses to play without one. There they stay links.
if (location.protocol !== "file:") {
  for (const link of document.querySelectorAll("[data-player]")) offerPlayer(/** @type {HTMLElement} */ (link));
}
