/** A Markdown list, to paste into notes or a message. */

import { paperUrl } from "../ui/addresses.js";
import { venueLabel } from "../ui/row.js";
import { caveats, percentEncoded } from "./citation.js";
import { rewritten } from "./rich-text.js";

/** @param {string} text */
function markdownEscaped(text) {
  // Not every Markdown honours a backslash before the second set.
  return text.replace(/[\\`*_[\]]/g, "\\$&").replace(/[<$~]|&(?=[\w#]+;)/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** @param {import("./citation.js").Cited} paper */
export function markdownItem(paper) {
  const title = rewritten(paper.title, paper.titleHtml, {
    text: markdownEscaped,
    // Where maths is not understood, it must still not become a tag or a link.
    formula: (typed) => typed.replaceAll("<", "\\lt ").replace(/] ?\(/g, "]{}("),
    tag: () => "",
  });
  const facts = [paper.authors.map((name) => name.text).join(", "), venueLabel(paper), caveats(paper)].filter(Boolean);
  // An address on the reader's disk means nothing to anyone else.
  const page = location.protocol === "file:" ? [] : [{ kind: "page", url: paperUrl(paper.id) }];
  const links = [...page, ...paper.links].map(
    ({ kind, url }) => `[${kind}](${url.replace(/[ ()<>\\]/g, percentEncoded)})`,
  );
  const line = [`- **${title}**`, ...facts.map(markdownEscaped), ...links].join(" · ");
  const note = paper.myNote?.trim();
  return note ? `${line}\n\n${markdownEscaped(note).replace(/^/gm, "    > ")}\n\n` : `${line}\n`;
}
