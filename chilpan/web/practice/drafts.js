// A learner's work, in localStorage. Every later release must be able to read what this writes:
// under "chilpan:1:<site's path>:<module>:<name>", the JSON {"code": text, "isSolved": boolean}.

export class Drafts {
  #prefix;

  constructor(sitePath) {
    this.#prefix = `chilpan:1:${sitePath}:`;
  }

  get(key) {
    try {
      return JSON.parse(localStorage.getItem(this.#prefix + key)) ?? {};
    } catch {
      return {}; // the browser may deny storage
    }
  }

  // Whether it could be stored.
  update(key, changes) {
    try {
      localStorage.setItem(this.#prefix + key, JSON.stringify({ ...this.get(key), ...changes }));
      dispatchEvent(new Event("chilpan-draft"));
      return true;
    } catch {
      return false;
    }
  }

  // Calls back when another tab changes this draft, so that neither overwrites the other.
  watch(key, onChange) {
    addEventListener("storage", (event) => event.key === this.#prefix + key && onChange());
  }

  clear() {
    for (const name of Object.keys(localStorage)) {
      if (name.startsWith(this.#prefix)) localStorage.removeItem(name);
    }
  }
}
