// One exercise: its editor, its buttons and its mark.
import { connectDraft } from "./draft.js";
import { showLoading, showProblem, showVerdict } from "./status.js";

export function connectExercise(form, version, { drafts, python, words }) {
  const { key, name } = form.dataset;
  const block = form.parentElement.querySelector(".highlight");
  const status = form.querySelector("[role=status]");
  let isChecking = false;
  let resets = 0;

  const showMark = () => {
    drafts.review(key, version);
    form.querySelector(".chilpan-mark").hidden = !drafts.get(key).isSolved;
  };
  const draft = connectDraft(form, block, key, { drafts, words, onChange: showMark });

  const check = async () => {
    if (isChecking) return;
    isChecking = true;
    const [code, resetsBefore] = [draft.text(), resets];
    // An exercise may call another one whose solution is withheld.
    const others = JSON.parse(form.dataset.others).map((each) => [each, drafts.get(each).code]);
    const answers = { ...Object.fromEntries(others), [key]: code };
    const onProgress = (bytes) => {
      if (resets === resetsBefore) showLoading(status, bytes, words.checking, words);
    };
    onProgress(0);
    const message = await python.run(form.dataset, { code, answers }, onProgress);
    if (resets !== resetsBefore) return;
    isChecking = false;
    // An experiment that had to be stopped leaves the verdict on the answer above it.
    const verdict =
      message.verdict ?? (message.judged && { ...message.judged, experiment: message });
    if (verdict) showVerdict(status, verdict, code, words);
    else showProblem(status, message, words, words.unsolved);
    if (verdict?.isSolved) drafts.update(key, { passed: { code, version } });
    else if (message.hasRun) drafts.update(key, { passed: undefined, isSolved: false });
    showMark();
  };

  form.onsubmit = (event) => {
    event.preventDefault();
    check();
  };
  form.onreset = () => {
    resets += 1; // what is under way no longer counts
    isChecking = false;
    draft.reset();
  };
  form.hidden = false;
  showMark();
  whenNear(block, () => draft.openEditor(words.editor.replace("{name}", name), check));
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
