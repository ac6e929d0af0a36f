// What the status region of an exercise or example says. All that comes from code stays text.

const LINKS_THE_NOTEBOOK = ["lacking", "missing", "differs", "tooSlow"];

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// `bytes` is 0 unless Python is loading.
export function showLoading(status, bytes, busy, words) {
  const text = bytes ? words.loading : busy;
  if (status.dataset.state !== text) {
    const amount = element("span", { ariaHidden: "true" }); // or each count would be read out
    show(status, text, element("p", {}, element("progress", { ariaLabel: text }), text, amount));
  }
  status.querySelector("span").textContent = bytes ? ` ${(bytes / 1e6).toFixed(1)} MB` : "";
}

// It has the `title` if the learner's code has run.
export function showProblem(status, message, words, title) {
  show(status, "unsolved", message.hasRun ? heading(title) : "", ...report(message, "", words));
}

export function showVerdict(status, verdict, code, words) {
  const { isSolved, experiment, error, printed } = verdict;
  const state = isSolved ? "solved" : "unsolved";
  const own = error === "NotImplementedError" ? { hint: "blank", printed } : verdict;
  const below = experiment ? report(experiment, code, words).filter(Boolean) : [];
  if (below.length) below.unshift(heading(words.experiment));
  show(status, state, heading(words[state]), ...report(own, code, words), ...below);
}

export function showResult(status, result, code, isAsInPage, words) {
  const { printed, error } = result;
  const text = element("samp", {}, printed.trimEnd());
  const parts = [
    heading(words.yourResult),
    isAsInPage ? "" : sentence("differs", {}, words),
    printed ? element("pre", { className: "chilpan-yours no-copy", tabIndex: 0 }, text) : "",
    printed || error ? "" : sentence("silent", {}, words),
    ...report({ ...result, printed: "" }, code, words),
  ];
  show(status, error ? "unsolved" : "ran", ...parts);
}

function report(result, code, words) {
  const { problem, hint, example, expected, got, error, details, line, printed } = result;
  const ownLine = line ? `${code.split("\n")[line - 1]?.trim()}\n` : "";
  const rows = [
    [words.example, example],
    [words.expected, example && (expected || "None")],
    [words.got, got],
    [line ? words.errorAt.replace("{line}", line) : words.error, error && ownLine + error],
    [words.error, details],
    [words.printed, printed],
  ];
  return [(problem ?? hint) ? sentence(problem ?? hint, result, words) : "", list(rows)];
}

function sentence(name, fields, words) {
  const text = words[name].replace(/\{(\w+)\}/g, (_, field) => fields[field]);
  const notebook = document.querySelector(".chilpan-links a[download]");
  const link = LINKS_THE_NOTEBOOK.includes(name) && notebook ? [" ", notebook.cloneNode(true)] : [];
  return element("p", {}, text, ...link);
}

function show(status, state, ...parts) {
  status.dataset.state = state;
  status.replaceChildren(...parts.filter(Boolean));
}

function heading(text) {
  return element("p", {}, element("strong", {}, text));
}

function list(rows) {
  const pairs = rows
    .filter(([, text]) => text)
    .map(([name, text]) => [element("dt", {}, name), element("dd", {}, element("samp", {}, text))]);
  return pairs.length ? element("dl", {}, ...pairs.flat()) : "";
}
