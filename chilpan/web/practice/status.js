// What an exercise's status region says. All that comes from the learner's code stays text.

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// `bytes` is null once Python has loaded.
export function showLoading(status, bytes, words) {
  const text = bytes ? words.loading : words.checking;
  if (status.dataset.state !== text) {
    const amount = element("span", { ariaHidden: "true" }); // or each count would be read out
    show(status, text, element("p", {}, element("progress", { ariaLabel: text }), text, amount));
  }
  status.querySelector("span").textContent = bytes ? ` ${(bytes / 1e6).toFixed(1)} MB` : "";
}

export function showProblem(status, { problem, libraries, details }, words) {
  const text = element("p", {}, words[problem].replace("{libraries}", libraries));
  const notebook = document.querySelector(".chilpan-links a[download]");
  if (problem === "lacking" && notebook) text.append(" ", notebook.cloneNode(true));
  const title = problem === "stopped" ? [heading(words.unsolved)] : [];
  show(status, "unsolved", ...title, text, list([[words.error, details]]));
}

export function showVerdict(status, verdict, code, words) {
  const { isSolved, example, expected, got, error, line, printed } = verdict;
  const ownLine = line ? `${code.split("\n")[line - 1]?.trim()}\n` : "";
  const isBlank = error === "NotImplementedError";
  const rows = [
    [words.example, example],
    [words.expected, example && (expected || "None")],
    [words.got, got],
    [line ? words.errorAt.replace("{line}", line) : words.error, error && ownLine + error],
    [words.printed, printed],
  ];
  const state = isSolved ? "solved" : "unsolved";
  show(status, state, heading(words[state]), isBlank ? element("p", {}, words.blank) : list(rows));
}

function show(status, state, ...parts) {
  status.dataset.state = state;
  status.replaceChildren(...parts);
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
