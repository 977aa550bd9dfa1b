/** The script of map.html. Whatever the reader does changes the address, and the page shows what the address says. */

import { numbersOf, papersAt } from "../../data/papers.js";
import { onListChange, starredIds } from "../../reading-list/store.js";
import { t } from "../../ui/strings.js";
import { debounce, latestOnly } from "../../ui/timing.js";
import { failureNote } from "../../ui/widgets.js";
import { COLOUR, GROUP, MapAddress, OTHER_GROUP, OUTLINE, PAPER, REGION, VIEW } from "./address.js";
import { Legend } from "./colours.js";
import { loadMapData, publicPoints } from "./data.js";
import { startPointing } from "./gestures.js";
import { Card } from "./paper-views.js";
import { Picture } from "./picture.js";
import { findLitPapers } from "./selection.js";
import { SidePanel } from "./side-panel.js";

/** @import { Change } from "../../ui/page-state.js" */
/** @import { MapData, Colouring, Region } from "./data.js" */

const TYPING_PAUSE_MS = 150;
const RESTING_MS = 250;
const PAPER_SCALE = 22; // How close a link to a paper or a small region brings the reader.
const AROUND_A_REGION = 0.75;

export class MapPage {
  /**
   * @param {HTMLElement} root
   * @param {MapData} mapData
   */
  constructor(root, mapData) {
    this.root = root;
    this.mapData = mapData;
    this.address = new MapAddress(mapData, () => this.showAddress());
    this.saveViewSoon = debounce(() => this.saveView(), RESTING_MS);
    this.picture = new Picture(this.part("picture"), mapData, this.saveViewSoon);
    this.camera = this.picture.camera;
    this.card = new Card(this.part("card"), mapData, () => this.closeCard());
    const recolour = (/** @type {string} */ by) => this.change({ [COLOUR]: [by], [GROUP]: [] });
    this.legend = new Legend(this.part("legend"), mapData.colourings, recolour, (group) => this.toggleGroup(group));
    this.side = new SidePanel(this);
    this.box = /** @type {HTMLInputElement | null} */ (document.querySelector(".pi-search input[name=q]"));
    this.typed = debounce(() => this.change({}, "typing"), TYPING_PAUSE_MS);
    /** What is shown. @type {{colouring?: Colouring, lighting?: string}} */
    this.shown = {};
    this.relight = latestOnly(
      () => findLitPapers(mapData, this.address),
      (lit) => {
        this.picture.light(lit.papers);
        this.side.show(lit);
      },
      (error) => {
        this.picture.light(undefined);
        this.side.fail(error);
      },
    );
    this.markStars = latestOnly(
      () => mapData.withIndex((index) => numbersOf(index, starredIds())),
      (numbers) => this.picture.mark({ stars: [...numbers.values()] }),
      (error) => this.side.fail(error),
    );
    this.listen();
    this.showAddress();
    this.markStars();
  }

  /** @param {string} name */
  part(name) {
    return /** @type {HTMLElement} */ (this.root.querySelector(`[data-${name}]`));
  }

  listen() {
    startPointing(this);
    this.box?.addEventListener("input", this.typed);
    this.box?.form?.addEventListener("submit", (event) => {
      event.preventDefault();
      this.change({}, "typing");
      this.address.isTyping = false;
    });
    const markStarsSoon = debounce(this.markStars, 0); // Starring a list is one change for each paper.
    onListChange((elsewhere) => {
      markStarsSoon();
      const { search } = this.address;
      if (elsewhere && (search.has("starred") || search.has("unread"))) this.relight();
    });
  }

  showAddress() {
    const { address, camera } = this;
    this.typed.cancel();
    if (this.box) this.box.value = address.parameters.get("q") ?? "";
    this.show(!address.view(camera));
    camera.jump(address.view(camera) ?? (address.region ? this.viewOf(address.region) : camera.whole));
  }

  /**
   * @param {Record<string, string[]>} changes
   * @param {Change} kind
   */
  change(changes, kind = "step") {
    this.typed.cancel();
    this.saveView();
    if (this.box && changes.q) this.box.value = changes.q[0] ?? "";
    this.address.change({ ...(this.box && { q: [this.box.value] }), ...changes }, kind);
    this.show(false);
  }

  /** Write the view into the address. This adds nothing to the history, and does not end a run of typing. */
  saveView() {
    const { address, camera } = this;
    const { isTyping } = address;
    address.change({ [VIEW]: [address.writtenView(camera, camera.view)] }, "amend");
    address.isTyping = isTyping;
  }

  /** @param {boolean} seeksPaper Whether to go to the address's paper. */
  show(seeksPaper) {
    const { colouring, groups, outline, parameters } = this.address;
    if (colouring !== this.shown.colouring) {
      this.picture.recolour(colouring);
      this.legend.fill(colouring);
      this.picture.resize(); // The legend takes its room from the picture.
      this.side.regions.fill(colouring);
    }
    this.legend.press(groups);
    this.picture.mark({ outline });
    const id = parameters.get(PAPER) ?? "";
    if (id !== this.card.id || seeksPaper) this.card.show(id, (papers) => this.showChosen(papers, seeksPaper));
    const lighting = JSON.stringify([...parameters].filter(([name]) => name !== PAPER && name !== VIEW));
    if (lighting !== this.shown.lighting) this.relight();
    this.shown = { colouring, lighting };
  }

  /**
   * @param {number[]} chosen
   * @param {boolean} seeksPaper
   */
  showChosen(chosen, seeksPaper) {
    this.picture.mark({ chosen });
    if (!chosen.length) return;
    const { camera } = this;
    const place = this.mapData.place(chosen[0]);
    const at = camera.toScreen(place);
    const card = this.part("card");
    const isCovered = at.y > card.offsetTop - 12 && at.x < card.offsetLeft + card.offsetWidth + 12;
    const scale = seeksPaper ? Math.max(PAPER_SCALE, camera.whole.scale) : camera.view.scale;
    const lift = card.offsetWidth > camera.width / 2 ? card.offsetHeight / 2 : 0;
    if (seeksPaper || isCovered) camera.fly({ x: place.x, y: place.y + lift / scale, scale });
  }

  closeCard() {
    if (this.part("card").contains(document.activeElement)) this.part("picture").focus();
    this.change({ [PAPER]: [] }, "amend");
  }

  /** @param {number} number */
  async choosePaper(number) {
    try {
      const [{ id }] = await this.mapData.withIndex((index) => papersAt(index, [number]));
      this.change({ [PAPER]: [id] }, "amend");
    } catch (error) {
      this.side.fail(error);
    }
  }

  /** @param {Region} region */
  chooseRegion(region) {
    this.change({ [REGION]: [region.key], [OUTLINE]: [], [PAPER]: [] });
    this.camera.fly(this.viewOf(region));
  }

  /** @param {Region} region */
  viewOf(region) {
    const view = this.camera.framing(this.mapData.boxAround(region.papers));
    const scale = Math.min(AROUND_A_REGION * view.scale, 2 * PAPER_SCALE);
    return { ...view, scale: Math.max(scale, this.camera.whole.scale) };
  }

  /**
   * @param {string} name
   * @param {string} value
   * @param {boolean} on
   */
  toggle(name, value, on) {
    const others = this.address.parameters.getAll(name).filter((other) => other !== value);
    this.change({ [name]: on ? [...others, value] : others });
  }

  /** @param {number} group */
  toggleGroup(group) {
    const { colouring, groups } = this.address;
    this.toggle(GROUP, colouring.names[group] ?? OTHER_GROUP, !groups.includes(group));
  }
}

/** @param {HTMLElement} root */
async function start(root) {
  const notice = /** @type {HTMLElement} */ (root.querySelector("[data-notice]"));
  try {
    const mapData = await loadMapData(root.dataset.map ?? "");
    notice.hidden = true;
    return new MapPage(root, mapData);
  } catch (error) {
    notice.hidden = false;
    notice.replaceChildren(failureNote(t("map.failed"), error, () => start(root)));
  }
}

const root = document.querySelector(".pi-map");
if (root instanceof HTMLElement) {
  Object.assign(Reflect.get(window, "paperIndex"), { map: () => publicPoints(root.dataset.map ?? "") });
  start(root);
}
