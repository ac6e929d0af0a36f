// The page's end of the worker that runs Python. It starts at the first check or run.
const TIME_LIMIT_MS = 5000;
const STALL_LIMIT_MS = 45000; // with no byte loaded; a slow phone also compiles for a while

export class Python {
  #runtime;
  #worker;
  #lastRun = Promise.resolve();

  constructor(runtimeUrl) {
    this.#runtime = runtimeUrl;
  }

  // Gives a `verdict`, or a `problem` by the name of its words, with what was `printed` or `judged`
  // until then. Runs take turns. `onProgress` gets the bytes loaded so far, and 0 once code runs.
  run({ url, values }, work, onProgress) {
    const whole = (address) => address && new URL(address, location.href).href;
    const request = { runtime: this.#runtime, url: whole(url), valuesUrl: whole(values), ...work };
    this.#lastRun = this.#lastRun.then(() => this.#ask(request, onProgress));
    return this.#lastRun;
  }

  #ask(request, onProgress) {
    this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    return new Promise((resolve) => {
      const soFar = {};
      let timer;
      const end = (message) => {
        clearTimeout(timer);
        this.#worker.onmessage = this.#worker.onerror = null;
        if (message.problem && message.problem !== "lacking") {
          this.#worker.terminate(); // the next run starts afresh
          this.#worker = undefined;
        }
        resolve({ ...soFar, ...message });
      };
      const endAfter = (milliseconds, problem) => {
        clearTimeout(timer);
        timer = setTimeout(end, milliseconds, { problem });
      };
      this.#worker.onerror = () => end({ problem: "notLoaded" });
      this.#worker.onmessage = ({ data: message }) => {
        if (message.verdict || message.problem) return end(message);
        if (message.isRunning) {
          Object.assign(soFar, { hasRun: true, printed: "" });
          endAfter(TIME_LIMIT_MS, "stopped");
          onProgress(0);
        } else if (message.bytes && !soFar.hasRun) {
          endAfter(STALL_LIMIT_MS, "notLoaded");
          onProgress(message.bytes);
        }
        if (message.printed) soFar.printed += message.printed;
        if (message.judged) soFar.judged = message.judged;
      };
      endAfter(STALL_LIMIT_MS, "notLoaded");
      this.#worker.postMessage(request);
    });
  }
}
