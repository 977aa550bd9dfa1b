/** The formats on offer. BibTeX, RIS and CSV are what `paperindex export` writes. */

import { bibtexEntry } from "./bibtex.js";
import { csvTable } from "./csv.js";
import { markdownItem } from "./markdown.js";
import { risEntry } from "./ris.js";

/** @import { Cited } from "./citation.js" */

/** @type {{name: string, extension: string, write: (papers: Cited[]) => string}[]} */
export const FORMATS = [
  { name: "BibTeX", extension: "bib", write: (papers) => papers.map(bibtexEntry).join("") },
  { name: "RIS", extension: "ris", write: (papers) => papers.map(risEntry).join("") },
  { name: "CSV", extension: "csv", write: csvTable },
  { name: "Markdown", extension: "md", write: (papers) => papers.map(markdownItem).join("") },
];
