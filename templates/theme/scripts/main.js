/** Everything that runs on a page. Each part looks for its own elements. */

import { startReading } from "./reading/start.js";
import { startSearch } from "./search/start.js";
import { startShell } from "./shell.js";

startSearch(); // First, so that its files load while the rest starts.
startShell();
startReading();
