/** Starts whichever parts of search this page has a place for. */

import { completeStaticRows } from "./static-rows.js";

export function startSearch() {
  completeStaticRows();
}
