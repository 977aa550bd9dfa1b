/** Above the results: the topics that the query describes, which also hold papers that use other words. */

import { topicsFor } from "../../engine/topics.js";
import { element } from "../../ui/dom.js";
import { phrase, t } from "../../ui/strings.js";

/** @import { Found } from "../../engine/find.js" */

export class TopicOffer {
  /** @param {HTMLElement} line */
  constructor(line) {
    this.line = line;
    /** @type {Found | undefined} */
    this.found = undefined;
  }

  clear() {
    this.found = undefined;
    this.line.replaceChildren();
  }

  /** @param {Found} found */
  async show(found) {
    this.clear();
    this.found = found;
    const { parameters, evaluation } = found;
    // The results stand without an offer, so a failure here is not worth a message.
    const topics = parameters.has("topic") ? [] : await topicsFor(evaluation).catch(() => []);
    if (found !== this.found || !topics.length) return;
    const others = [...parameters].filter(([name]) => !["q", "n", "match"].includes(name));
    const links = topics.flatMap(([topic, count]) => {
      const href = `?${new URLSearchParams([...others, ["topic", topic]])}`;
      const size = others.length ? [] : [" ", element("small", {}, t("search.papers", { count }))];
      return [" ", element("a", { class: "pi-chip", href }, topic, ...size)];
    });
    this.line.append(...phrase("search.topics", { topics: links.slice(1) }));
  }
}
