/** The buttons that put a paper or an event into the reader's schedule, and what shows that they are in it. */

import { showStorageTrouble } from "../../reading-list/storage-warning.js";
import { editEntry } from "../../reading-list/store.js";
import { element } from "../../ui/dom.js";
import { listed, phrase, t } from "../../ui/strings.js";

/** @import { Paper } from "../../data/papers.js" */
/** @import { Slot, Visit } from "./plan.js" */

/** @param {HTMLElement} item A line with `data-talk`, and a link that bears the paper's title. */
export function addStar(item) {
  const title = item.querySelector("a")?.textContent ?? "";
  const label = t("controls.of_paper", { action: t("controls.star"), title });
  const star = element("button", { type: "button", "data-star": "", "aria-label": label, "aria-pressed": "false" });
  star.onclick = () => {
    editEntry(item.dataset.talk ?? "", (entry) => ({ title: entry.title || title, starred: !entry.starred }));
    showStorageTrouble();
  };
  item.append(star);
}

/** @param {HTMLElement} card @param {Slot} slot @param {(slot: Slot) => void} toggle */
export function addPick(card, slot, toggle) {
  const label = t("programme.pick", { title: slot.title });
  const pick = element("button", { type: "button", class: "pi-pick", "aria-label": label, title: t("programme.mine") });
  pick.onclick = () => toggle(slot);
  card.querySelector("h3")?.after(pick);
}

/** @param {HTMLElement} card @param {Visit | undefined} visit @param {Map<string, Paper>} starred */
export function paintCard(card, visit, starred) {
  const isGoing = Boolean(visit?.bookings.length);
  card.classList.toggle("pi-is-mine", isGoing);
  card.querySelector(".pi-pick")?.setAttribute("aria-pressed", `${isGoing}`);
  card.querySelector("summary")?.setAttribute("data-count", `${visit?.papers.length || ""}`);
  for (const star of card.querySelectorAll("[data-star]")) {
    star.setAttribute("aria-pressed", `${starred.has(star.parentElement?.dataset.talk ?? "")}`);
  }
  card.querySelector(".pi-clash")?.remove();
  if (visit?.clashes.length) {
    const titles = listed(visit.clashes.map((other) => element("b", {}, other.slot.title)));
    const notice = element("p", { class: "pi-clash" }, ...phrase("programme.clashes_with", { titles }));
    card.querySelector(".pi-pick")?.after(notice);
  }
}
