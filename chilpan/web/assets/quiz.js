// Judges a page's quizzes, and keeps the answers in localStorage beside those of drafts.js.
// Every later release must be able to read what this writes: under
// "chilpan:1:<site's path>::quizzes", one JSON object that has for each quiz's key
// {"given": [the chosen choices' keys, or each blank's text], "isChecked": boolean}.
// No verdict is kept. Its "isAfresh": true says that mkdocs-quiz's answers are not to be taken over.
// This is no module, as a page that is read from file:// could not load one.
{
  const script = document.currentScript.src;
  const inputsOf = (quiz) => [...quiz.querySelectorAll("input[data-right], input[data-answer]")];
  const isBlank = (input) => input.type === "text";

  const storageKey = ({ dataset: { site } }) =>
    `chilpan:1:${site.startsWith("/") ? site : new URL(site, script).pathname}::quizzes`;

  const stored = (key) => {
    try {
      return JSON.parse(localStorage.getItem(key)) ?? {};
    } catch {
      return {}; // the browser may deny storage
    }
  };

  // Whether it could be stored.
  const store = (key, changes) => {
    try {
      const text = JSON.stringify({ ...stored(key), ...changes });
      if (text === "{}") localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      dispatchEvent(new Event("chilpan-draft"));
      return true;
    } catch {
      return false;
    }
  };

  const givenIn = (quiz) =>
    inputsOf(quiz)
      .filter((input) => isBlank(input) || input.checked)
      .map((input) => input.value);

  const isAnswered = (quiz) => givenIn(quiz).some((text) => text.trim());

  const save = (quiz, isChecked) => {
    const answer = isAnswered(quiz) ? { given: givenIn(quiz), isChecked } : undefined;
    return store(storageKey(quiz), { [quiz.dataset.key]: answer });
  };

  const fill = (quiz, given) => {
    for (const [place, input] of inputsOf(quiz).entries()) {
      if (isBlank(input)) input.value = given[place] ?? "";
      else input.checked = given.includes(input.value);
    }
  };

  // Without what a learner cannot see, or what their keyboard chose for them.
  const plain = (text) =>
    text
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      .replace(/−/g, "-")
      .replace(/[‘’]/g, "'")
      .replace(/[“”]/g, '"')
      .replace(/\s+/g, " ")
      .trim()
      .toLowerCase();

  const isRight = (input) =>
    isBlank(input)
      ? plain(input.value) === plain(input.dataset.answer)
      : input.checked === (input.dataset.right === "true");

  const verdictOn = (quiz) => {
    const given = givenIn(quiz);
    if (!given.length || !given.every((text) => text.trim())) return "missing";
    return inputsOf(quiz).every(isRight) ? "right" : "wrong";
  };

  const feedbackOn = (quiz) =>
    [...quiz.querySelectorAll("[data-feedback]")]
      .filter((each) => givenIn(quiz).includes(each.dataset.feedback))
      .map((each) => each.cloneNode(true));

  // The state is "right", "wrong", "missing", or "" while the answer has not been checked.
  const show = (quiz, state) => {
    const status = quiz.querySelector(".chilpan-quiz-status");
    const solution = quiz.querySelector(".chilpan-quiz-solution");
    status.replaceChildren();
    if (state) {
      const verdict = Object.assign(document.createElement("strong"), {
        textContent: status.dataset[state],
      });
      status.append(verdict, ...(state === "wrong" ? feedbackOn(quiz) : []));
    }
    quiz.dataset.state = state;
    solution.hidden = state !== "right" && state !== "wrong";
    solution.open = state === "right";
    for (const input of inputsOf(quiz).filter(isBlank)) {
      input.setAttribute("aria-invalid", state === "wrong" && !isRight(input));
    }
  };

  // mkdocs-quiz kept a page's answers by the places of the quiz and of its choices.
  const takeOver = (quiz) => {
    const key = `quiz_progress_${location.pathname}`;
    const given = stored(key)[quiz.id]?.selectedValues;
    if (!Array.isArray(given)) return;
    const [inputs, answers] = [inputsOf(quiz), stored(storageKey(quiz))];
    if (!(answers.isAfresh || answers[quiz.dataset.key])) {
      fill(quiz, inputs.some(isBlank) ? given : given.map((place) => inputs[place]?.value));
      if (!save(quiz, true)) return;
    }
    store(key, { [quiz.id]: undefined });
  };

  const restore = () => {
    for (const quiz of document.querySelectorAll(".chilpan-quiz")) {
      takeOver(quiz);
      const { given, isChecked } = stored(storageKey(quiz))[quiz.dataset.key] ?? {};
      fill(quiz, Array.isArray(given) ? given : []);
      show(quiz, isChecked ? verdictOn(quiz) : "");
      quiz.querySelector(".chilpan-quiz-buttons").hidden = false;
    }
  };

  // On the document, so that it holds for quizzes that are moved or swapped in later.
  const listen = (type, handle) =>
    document.addEventListener(
      type,
      (event) => {
        const quiz = event.target.closest?.(".chilpan-quiz");
        if (quiz) handle(quiz, event);
      },
      true,
    );

  listen("submit", (quiz, event) => {
    event.preventDefault();
    show(quiz, verdictOn(quiz));
    save(quiz, quiz.dataset.state !== "missing");
  });
  listen("input", (quiz, { target }) => {
    if (!inputsOf(quiz).includes(target)) return; // a slider in the question, say
    show(quiz, "");
    save(quiz, false);
  });
  listen("reset", (quiz, event) => {
    event.preventDefault();
    fill(quiz, []);
    show(quiz, "");
    save(quiz, false);
  });
  // A deck would take the space bar for "next slide".
  listen("keydown", (_, event) => event.key === " " && event.stopPropagation());

  addEventListener("storage", ({ key }) => (key ?? "::quizzes").endsWith("::quizzes") && restore());
  addEventListener("pageshow", ({ persisted }) => persisted && restore());
  addEventListener("chilpan-afresh", restore);
  if (window.document$) document$.subscribe(restore);
  else if (document.readyState === "loading") addEventListener("DOMContentLoaded", restore);
  else restore();
}
