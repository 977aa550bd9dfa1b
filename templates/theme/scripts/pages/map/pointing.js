/** What pointing at the picture, drawing on it and its buttons mean. */

import { OUTLINE, REGION } from "./address.js";
import { Gestures } from "./gestures.js";
import { shapeOf } from "./outline.js";
import { Tip } from "./paper-views.js";

/** @import { MapPage } from "./page.js" */

const REACH = { mouse: 8, touch: 20 }; // How many pixels from a dot still mean it.

/** @param {MapPage} page */
export function startPointing(page) {
  const { atlas, address, picture, camera } = page;
  const [surface, selector, tip] = [page.part("picture"), page.part("select"), new Tip(page.part("tip"), atlas)];
  const isSelecting = () => selector.getAttribute("aria-pressed") === "true";
  const select = (/** @type {boolean} */ on) => selector.setAttribute("aria-pressed", String(on));

  selector.onclick = () => select(!isSelecting());
  page.part("zoom-in").onclick = () => camera.zoom(2);
  page.part("zoom-out").onclick = () => camera.zoom(1 / 2);
  page.part("whole").onclick = () => camera.fly(camera.whole);
  page.root.addEventListener("keydown", ({ key, target }) => {
    if (key !== "Escape" || target instanceof HTMLTextAreaElement) return;
    if (isSelecting()) select(false);
    else page.closeCard();
  });

  return new Gestures(surface, camera, {
    isSelecting,
    hover(at) {
      const pointed = at ? picture.targetAt(at, REACH.mouse) : {};
      const was = picture.marked.pointed;
      if (pointed.paper !== was.paper || pointed.region !== was.region) picture.mark({ pointed });
      surface.toggleAttribute("data-pointing", Boolean(pointed.region) || pointed.paper !== undefined);
      tip.show(pointed.paper, at);
    },
    tap(at, byTouch) {
      const { paper, region } = picture.targetAt(at, byTouch ? REACH.touch : REACH.mouse);
      tip.show(undefined);
      if (region) page.chooseRegion(region);
      else if (paper !== undefined) page.choosePaper(paper);
      else page.closeCard();
    },
    draw(stroke, isDone) {
      const outline = shapeOf(stroke).map((corner) => camera.toMap(corner));
      if (!isDone || outline.length < 3) return picture.mark({ outline: stroke.length ? outline : address.outline });
      select(false);
      page.change({ [OUTLINE]: [address.written(outline.flatMap(({ x, y }) => [x, y]))], [REGION]: [] });
      page.side.open("papers");
    },
  });
}
