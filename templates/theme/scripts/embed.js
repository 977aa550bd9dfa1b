/**
 * Shows a list on another site, where its script tag stands. A closed shadow root keeps the two pages' styles and
 * selectors apart. It takes no input from that page, and leaves no name or listener there.
 */

const script = document.currentScript;
// An element named "currentScript" could stand in for the real one.
if (script instanceof HTMLScriptElement) {
  const list = document.createElement("paperindex-list");
  const root = list.attachShadow({ mode: "closed" });
  const sheet = new CSSStyleSheet(); // Unlike a style element, this passes a page's content security policy.
  sheet.replaceSync(EMBED.styles);
  root.adoptedStyleSheets = [sheet];
  root.innerHTML = EMBED.html;
  for (const link of root.querySelectorAll("a")) {
    link.href = new URL(link.getAttribute("href") ?? "", script.src).href;
  }
  script.after(list);
}
