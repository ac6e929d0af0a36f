// A learner's work, in localStorage. Every later release must be able to read what this writes:
// under "chilpan:1:<site's path>:<module>:<name>", the JSON {"code": text, "isSolved": boolean}.
// It may also have "passed", the {"code", "version"} of the last answer that passed, and "setAside",
// the code that a reset replaced. An example's key starts with "example:".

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

  // An answer is solved while it, and the exercise's examples, are those that passed.
  // A draft that does not say what passed keeps its mark until either changes.
  review(key, version) {
    const draft = this.get(key);
    const passed = draft.passed ?? (draft.isSolved ? { code: draft.code, version } : undefined);
    const isSolved = passed?.version === version && passed.code === draft.code;
    if (passed && (!draft.passed || isSolved !== draft.isSolved)) {
      this.update(key, { passed, isSolved });
    }
  }

  // Calls back when another tab changes this draft, so that neither overwrites the other.
  watch(key, onChange) {
    addEventListener("storage", (event) => event.key === this.#prefix + key && onChange());
    addEventListener("pageshow", (event) => event.persisted && onChange()); // after Back
  }

  clear() {
    for (const name of Object.keys(localStorage)) {
      if (name.startsWith(this.#prefix)) localStorage.removeItem(name);
    }
  }
}
