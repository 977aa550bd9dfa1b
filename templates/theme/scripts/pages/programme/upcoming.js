/** On the home page, the events that are on now or next. Once all are over, the first ones stand for the programme. */

const EVERY_MINUTE = 60_000;

const events = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".pi-upcoming li")]);
const heading = /** @type {HTMLElement} */ (document.querySelector("[data-next]"));
const usualHeading = heading.textContent;
const room = events.filter((event) => !event.hidden).length;

function showUpcoming() {
  const toCome = events.filter((event) => Date.parse(event.querySelector("time")?.dataset.end ?? "") > Date.now());
  const shown = (toCome.length ? toCome : events).slice(0, room);
  for (const event of events) event.hidden = !shown.includes(event);
  heading.textContent = toCome.length ? (heading.dataset.next ?? "") : usualHeading;
}

showUpcoming();
setInterval(showUpcoming, EVERY_MINUTE);
