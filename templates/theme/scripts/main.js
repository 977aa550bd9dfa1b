/** Everything that runs on a page. Each part looks for its own elements. */

import { startShell } from "./pages/shell.js";
import { startPapers } from "./pages/start-papers.js";
import { startReading } from "./pages/start-reading.js";
import { startSearch } from "./pages/start-search.js";

startSearch(); // First, so that its files load while the rest starts.
startShell();
startReading();
startPapers();
