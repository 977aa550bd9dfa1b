/** The script of map.html: a page of results, which it also lights in the picture. */

import { numbersOf, papersAt } from "../../data/papers.js";
import { onListChange, starredIds } from "../../reading-list/store.js";
import { paperRow } from "../../ui/row.js";
import { t } from "../../ui/strings.js";
import { debounce, latestOnly } from "../../ui/timing.js";
import { failureNote } from "../../ui/widgets.js";
import { highlight } from "../results/highlight.js";
import { ResultsPage } from "../results/page.js";
import { COLOUR, GROUP, MapAddress, OTHER_GROUP, OUTLINE, PAPER, REGION, VIEW } from "./address.js";
import { Legend, groupName } from "./colours.js";
import { loadMapData, publicPoints } from "./data.js";
import { startPointing } from "./gestures.js";
import { Card } from "./paper-views.js";
import { Picture } from "./picture.js";
import { chosenPart } from "./selection.js";
import { SidePanel } from "./side-panel.js";
import { StarAll } from "./star-all.js";

/** @import { Paper } from "../../data/papers.js" */
/** @import { Found } from "../../engine/find.js" */
/** @import { Change } from "../../ui/page-state.js" */
/** @import { Outcome, Scope } from "../results/model.js" */
/** @import { Changes } from "../results/page.js" */
/** @import { MapData, Colouring, Region } from "./data.js" */

const FIRST_ROWS = 20;
const RESTING_MS = 250;
const PAPER_SCALE = 22; // How close a link to a paper or a small region brings the reader.
const AROUND_A_REGION = 0.75;

export class MapPage extends ResultsPage {
  /**
   * @param {HTMLElement} root
   * @param {MapData} mapData
   */
  constructor(root, mapData) {
    const address = new MapAddress(mapData, () => this.showAddress());
    super({
      root,
      address,
      box: document.querySelector(".pi-search input[name=q]"),
      firstRows: FIRST_ROWS,
      makeRow: (...values) => this.row(...values),
      exportName: "map-selection",
    });
    this.address = address;
    this.mapData = mapData;
    this.saveViewSoon = debounce(() => this.saveView(), RESTING_MS);
    this.picture = new Picture(this.part("picture"), mapData, this.saveViewSoon);
    this.camera = this.picture.camera;
    this.card = new Card(this.part("card"), mapData, () => this.closeCard());
    const recolour = (/** @type {string} */ by) => this.change({ [COLOUR]: [by], [GROUP]: [] });
    this.legend = new Legend(this.part("legend"), mapData.colourings, recolour, (group) => this.toggleGroup(group));
    this.side = new SidePanel(this);
    this.starAll = new StarAll(this.part("star-all"), this.part("starred"));
    /** That of the picture. @type {Colouring | undefined} */
    this.colouring = undefined;
    const markStars = latestOnly(
      () => mapData.withIndex((index) => numbersOf(index, starredIds())),
      (numbers) => this.picture.mark({ stars: [...numbers.values()] }),
      (error) => this.showFailure(error, markStars),
    );
    onListChange(debounce(markStars, 0)); // Starring a list is one change for each paper.
    startPointing(this);
    this.showAddress();
    markStars();
  }

  get search() {
    const parameters = super.search;
    for (const name of [PAPER, VIEW]) parameters.delete(name);
    if (!parameters.has(GROUP)) parameters.delete(COLOUR);
    return parameters;
  }

  /** @returns {Scope} */
  get scope() {
    const { mapData, address } = this;
    const within = chosenPart(mapData, address);
    return { withIndex: (task) => mapData.withIndex(task), within, listsOnlyNarrowed: true };
  }

  showAddress() {
    const { address, camera } = this;
    const showing = super.showAddress();
    this.showPicture(!address.view(camera));
    camera.jump(address.view(camera) ?? (address.region ? this.viewOf(address.region) : camera.whole));
    return showing;
  }

  /**
   * @param {Changes} changes
   * @param {Change} [kind]
   */
  change(changes, kind) {
    this.saveView();
    const changing = super.change(changes, kind);
    this.showPicture(false);
    return changing;
  }

  saveView() {
    const { address, camera } = this;
    this.amend({ [VIEW]: [address.writtenView(camera, camera.view)] });
  }

  /**
   * Show what the address says of the picture, other than which papers are lit.
   * @param {boolean} seeksPaper Whether to go to the address's paper.
   */
  showPicture(seeksPaper) {
    const { colouring, groups, region, outline, parameters } = this.address;
    if (colouring !== this.colouring) {
      this.colouring = colouring;
      this.picture.recolour(colouring);
      this.legend.fill(colouring);
      this.picture.resize(); // The legend takes its room from the picture.
      this.side.regions.fill(colouring);
    }
    this.legend.press(groups);
    this.side.regions.point(region);
    this.picture.mark({ outline });
    const id = parameters.get(PAPER) ?? "";
    if (id !== this.card.id || seeksPaper) this.card.show(id, (papers) => this.showChosen(papers, seeksPaper));
  }

  chips() {
    const { parameters, region, outline, groups, colouring } = this.address;
    const chips = parameters.getAll("q").map((value) => ({ name: "q", value, label: `“${value}”` }));
    if (region) chips.push({ name: REGION, value: region.key, label: region.name });
    if (outline.length) chips.push({ name: OUTLINE, value: parameters.get(OUTLINE) ?? "", label: t("map.outline") });
    for (const group of groups) {
      chips.push({ name: GROUP, value: colouring.names[group] ?? OTHER_GROUP, label: groupName(colouring, group) });
    }
    return [...chips, ...super.chips()];
  }

  /** @param {Found} found */
  countText(found) {
    if (!found.isNarrowed) return super.countText(found);
    return t("map.lit", { count: found.fullMatches, total: this.mapData.size });
  }

  /**
   * A row that points to its dot while it has the pointer or the focus.
   * @param {Paper} paper
   * @param {Set<string>} highlights
   * @param {number} number
   */
  row(paper, highlights, number) {
    const row = paperRow(paper);
    const point = (/** @type {number | undefined} */ dot) => this.picture.mark({ pointed: { paper: dot } });
    for (const part of row.querySelectorAll("h3, .pi-by")) highlight(part, highlights);
    for (const type of ["pointerenter", "focusin"]) row.addEventListener(type, () => point(number));
    for (const type of ["pointerleave", "focusout"]) row.addEventListener(type, () => point(undefined));
    return row;
  }

  /** @param {Outcome} outcome */
  show(outcome) {
    const { isNarrowed, counted } = outcome.found;
    const isFirst = !this.results.shown;
    super.show(outcome);
    this.picture.light(isNarrowed ? counted : undefined);
    this.starAll.show(this.results, isNarrowed ? counted.length : 0);
    this.side.showListing(isNarrowed);
    if (isFirst && !this.part("papers").hidden) this.part("scrolls").scrollTop = 0;
  }

  dropStaleFigures() {
    super.dropStaleFigures();
    if (this.results.shown) return;
    this.picture.light(undefined);
    this.starAll.show(this.results, 0);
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
      this.showFailure(error, () => this.choosePaper(number));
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
