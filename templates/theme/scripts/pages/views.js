/** The switch between a compact list, full rows and cards. The stylesheet does the rest, from <html data-view>. */

import { element } from "../ui/dom.js";
import { t } from "../ui/strings.js";

export function addViewSwitch() {
  const bar = document.querySelector(".pi-finder-bar, .pi-list-bar");
  if (!bar) return;
  const page = document.documentElement;
  const views = PROVIDED.hasPictures ? ["compact", "rows", "cards"] : ["compact", "rows"];
  const buttons = views.map((view) => {
    const label = t(`views.${view}`);
    const button = element("button", { type: "button", value: view, title: label, "aria-label": label });
    button.onclick = () => {
      show(view);
      remember(view);
    };
    return button;
  });
  /** @param {string} view */
  function show(view) {
    page.dataset.view = view;
    for (const button of buttons) button.setAttribute("aria-pressed", String(button.value === view));
  }
  // base.html has restored the choice. It may be from another site on this origin, one that has pictures.
  show(views.find((view) => view === page.dataset.view) ?? "rows");
  const group = element("div", { class: "pi-views", role: "group", "aria-label": t("views.label") }, ...buttons);
  bar.firstElementChild?.after(group); // After the number of papers.
}

/** @param {string} view */
function remember(view) {
  try {
    localStorage.piView = view;
  } catch {
    // The choice then lasts for this page only.
  }
}
