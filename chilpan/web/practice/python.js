// The page's end of the worker that runs Python. It starts at the first check.
const TIME_LIMIT_MS = 5000;

export class Python {
  #runtime;
  #worker;
  #lastCheck = Promise.resolve();

  constructor(runtimeUrl) {
    this.#runtime = runtimeUrl;
  }

  // Gives the worker's last message: a verdict, or a problem by the name of its words.
  // Checks take turns. `onProgress` gets the bytes loaded so far, and null once the code runs.
  check(exerciseUrl, answers, onProgress) {
    const request = { runtime: this.#runtime, exerciseUrl, answers };
    this.#lastCheck = this.#lastCheck.then(() => this.#ask(request, onProgress));
    return this.#lastCheck;
  }

  #ask(request, onProgress) {
    this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    return new Promise((resolve) => {
      let timer;
      const end = (message) => {
        clearTimeout(timer);
        if (message.problem && message.problem !== "lacking") {
          this.#worker.terminate(); // the next check starts afresh
          this.#worker = undefined;
        }
        resolve(message);
      };
      this.#worker.onerror = () => end({ problem: "notLoaded" });
      this.#worker.onmessage = ({ data: message }) => {
        if (message.isRunning) timer = setTimeout(end, TIME_LIMIT_MS, { problem: "stopped" });
        if (message.verdict || message.problem) end(message);
        else onProgress(message.bytes ?? null);
      };
      this.#worker.postMessage(request);
    });
  }
}
