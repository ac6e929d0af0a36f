// One exercise: its editor, its buttons and its draft.
import { showLoading, showProblem, showVerdict } from "./status.js";

export function connectExercise(form, { drafts, python, words }) {
  const { key, name, url } = form.dataset;
  const block = form.parentElement.querySelector(".highlight");
  const blank = block.querySelector("code").textContent.trimEnd();
  const status = form.querySelector("[role=status]");
  const stored = () => drafts.get(key).code ?? blank;
  let editor;
  let isChecking = false;

  const save = (code) => {
    if (!drafts.update(key, { code })) showProblem(status, { problem: "notSaved" }, words);
  };
  const showMark = () => {
    form.querySelector(".chilpan-mark").hidden = !drafts.get(key).isSolved;
  };

  const check = async () => {
    if (isChecking) return;
    isChecking = true;
    showLoading(status, 0, words);
    // An exercise may call another one whose solution is withheld.
    const others = JSON.parse(form.dataset.others);
    const answers = Object.fromEntries(others.map((each) => [each, drafts.get(each).code]));
    answers[key] = editor?.text() ?? stored();
    const onProgress = (bytes) => showLoading(status, bytes, words);
    const message = await python.check(new URL(url, location.href).href, answers, onProgress);
    isChecking = false;
    if (!message.verdict) return showProblem(status, message, words);
    showVerdict(status, message.verdict, answers[key], words);
    if (message.verdict.isSolved) drafts.update(key, { isSolved: true });
    showMark();
  };

  const openEditor = async () => {
    const { createEditor } = await import("./editor.js");
    const label = words.editor.replace("{name}", name);
    const hint = form.querySelector(".chilpan-keys");
    editor = createEditor({ text: stored(), label, hint, onEdit: save, onCheck: check });
    block.replaceWith(editor.element);
    drafts.watch(key, () => editor.text() === stored() || editor.replace(stored()));
  };

  form.onsubmit = (event) => {
    event.preventDefault();
    check();
  };
  form.onreset = () => {
    editor?.replace(blank); // which the editor can undo
    drafts.update(key, { code: undefined, isSolved: false });
    status.replaceChildren();
    showMark();
  };
  form.hidden = false;
  showMark();
  whenNear(block, () =>
    openEditor().catch(() => showProblem(status, { problem: "noEditor" }, words)),
  );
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
