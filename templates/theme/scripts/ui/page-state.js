/** A page's state, kept in its address so that links, reloading and Back all work. */

/**
 * How a change enters the history. "step" adds an entry, "amend" replaces the current one, and "typing" adds one for
 * a whole run of typing.
 * @typedef {"step" | "typing" | "amend"} Change
 */

export class PageState {
  /** @param {() => void} onNavigate Called when Back or Forward has changed the parameters. */
  constructor(onNavigate) {
    this.isTyping = false;
    this.known = location.search;
    addEventListener("popstate", () => {
      if (this.known === location.search) return;
      this.known = location.search;
      this.isTyping = false;
      onNavigate();
    });
  }

  /** The address's parameters, without the empty ones that an empty form leaves. */
  get parameters() {
    return new URLSearchParams([...new URLSearchParams(location.search)].filter(([, value]) => value));
  }

  /**
   * @param {Record<string, string[]>} changes
   * @param {Change} kind
   */
  change(changes, kind) {
    const { parameters } = this;
    const before = String(parameters);
    for (const [name, values] of Object.entries(changes)) {
      if (String(parameters.getAll(name)) === String(values)) continue;
      parameters.delete(name);
      for (const value of values) if (value) parameters.append(name, value);
    }
    const isChanged = String(parameters) !== before;
    if (isChanged) {
      const url = new URL(location.href);
      url.search = String(parameters);
      url.hash = "";
      if (kind === "amend" || (kind === "typing" && this.isTyping)) history.replaceState(null, "", url);
      else history.pushState(null, "", url);
    }
    this.isTyping = kind === "typing" && (this.isTyping || isChanged);
    this.known = location.search;
  }
}
