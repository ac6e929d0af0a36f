// One exercise: its editor, its buttons and its mark.
import { connectDraft } from "./draft.js";
import { showProblem, showVerdict } from "./status.js";

export function connectExercise(form, version, { drafts, python, words }) {
  const { key, name } = form.dataset;
  const block = form.parentElement.querySelector(".highlight");
  const status = form.querySelector("[role=status]");

  const showMark = () => {
    drafts.review(key, version);
    form.querySelector(".chilpan-mark").hidden = !drafts.get(key).isSolved;
  };
  const ask = (code, onProgress) => {
    // An exercise may call another one whose solution is withheld.
    const others = JSON.parse(form.dataset.others).map((each) => [each, drafts.get(each).code]);
    const answers = { ...Object.fromEntries(others), [key]: code };
    return python.run(form.dataset, { code, answers }, onProgress);
  };
  const show = (message, code) => {
    // An experiment that had to be stopped leaves the verdict on the answer above it.
    const verdict =
      message.verdict ?? (message.judged && { ...message.judged, experiment: message });
    if (verdict) showVerdict(status, verdict, code, words);
    else showProblem(status, message, words, words.unsolved);
    if (verdict?.isSolved) drafts.update(key, { passed: { code, version } });
    else if (message.hasRun) drafts.update(key, { passed: undefined, isSolved: false });
    showMark();
  };

  const options = { drafts, words, busy: words.checking, ask, show, onChange: showMark };
  const draft = connectDraft(form, block, key, options);
  form.hidden = false;
  showMark();
  whenNear(block, () => draft.openEditor(words.editor.replace("{name}", name)));
}

// The editor is large, and a reader may never come this far.
function whenNear(element, action) {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      action();
    },
    { rootMargin: "1000px" },
  );
  observer.observe(element);
}
