/** A Markdown list, to paste into notes or a message. */

import { paperUrl, siteUrl } from "../ui/addresses.js";
import { venueLabel } from "../ui/row.js";
import { t } from "../ui/strings.js";
import { isOnWeb, percentEncoded } from "./citation.js";
import { convertRichText } from "./rich-text.js";

/** @param {string} text */
function markdownEscaped(text) {
  // Not every Markdown honours a backslash before the second set.
  return text.replace(/[\\`*_[\]]/g, "\\$&").replace(/[<$~]|&(?=[\w#]+;)/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** @param {import("../data/fields.js").Link} link */
function markdownLink({ url, kind, label }) {
  const address = isOnWeb(url) ? url : siteUrl(url);
  // An address on the reader's disk means nothing to anyone else.
  if (address.startsWith("file:")) return [];
  const words = markdownEscaped(label || t(`cite.links.${kind}`));
  return [`[${words}](${address.replace(/[ ()<>\\]/g, percentEncoded)})`];
}

/** @param {import("./citation.js").Cited} paper */
export function markdownItem(paper) {
  const title = convertRichText(paper.title, paper.titleHtml, {
    text: markdownEscaped,
    // Where maths is not understood, it must still not become a tag or a link.
    formula: (typed) => typed.replaceAll("<", "\\lt ").replace(/] ?\(/g, "]{}("),
    tag: () => "",
  });
  const authors = paper.authors.map((name) => name.text).join(", ") || t("cite.no_authors");
  const facts = [authors, venueLabel(paper), paper.titleDerived ? t("cite.derived_title") : ""].filter(Boolean);
  const links = [{ kind: "page", url: paperUrl(paper.id), label: "" }, ...paper.links].flatMap(markdownLink);
  const notice = paper.editorialNotice ? ` ${markdownEscaped(`[${paper.editorialNotice}]`)}` : "";
  const line = [`- **${title}**${notice}`, ...facts.map(markdownEscaped), ...links].join(" · ");
  const note = paper.myNote?.trim();
  return note ? `${line}\n\n${markdownEscaped(note).replace(/^/gm, "    > ")}\n\n` : `${line}\n`;
}
