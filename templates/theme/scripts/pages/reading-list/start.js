/** The reading list page's own script. It runs after the main one, on that page alone. */

import { startListPage } from "./page.js";

startListPage();
