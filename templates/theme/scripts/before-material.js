/** Runs just before Material's script, on the owner's pages: gives it what it needs, and keeps it off the network. */

// It stops without a header, and an owner's template may have any header or none.
if (!document.querySelector("[data-md-component=header]")) {
  const header = document.querySelector("body > header") ?? document.body.appendChild(document.createElement("div"));
  header.setAttribute("data-md-component", "header");
}

// It would ask GitHub or GitLab for the repository's stars.
for (const link of document.querySelectorAll("[data-md-component=source]")) link.removeAttribute("data-md-component");

// It would fetch a sitemap from each of these. With the space, the link means the same to everyone else.
for (const link of document.querySelectorAll("link[rel=alternate]")) link.setAttribute("rel", "alternate ");

// It would fetch Mermaid from a CDN. Unless the owner's scripts bring it, a diagram stays a block of code.
document.addEventListener("DOMContentLoaded", () => {
  if (Reflect.get(window, "mermaid")?.initialize) return;
  for (const diagram of document.querySelectorAll("pre.mermaid")) diagram.classList.remove("mermaid");
});

// The links that it makes for annotations have no name for a screen reader.
new MutationObserver(() => {
  for (const link of document.querySelectorAll("a.md-annotation__index:not([aria-label])")) {
    link.setAttribute("aria-label", link.firstElementChild?.getAttribute("data-md-annotation-id") ?? "+");
  }
}).observe(document.body, { childList: true, subtree: true });
