/** A page's state, kept in its address so that links, reloading and Back all work. */

/** @typedef {"step" | "typing" | "amend"} Change A run of typing is one step in the history, and an amendment none. */

export class PageState {
  /** @param {() => void} onTravel Called when Back or Forward has changed the parameters. */
  constructor(onTravel) {
    this.isTyping = false;
    this.known = location.search;
    addEventListener("popstate", () => {
      if (this.known === location.search) return;
      this.known = location.search;
      this.isTyping = false;
      onTravel();
    });
  }

  /** A parameter with no value, as an empty form leaves, counts as absent. */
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
