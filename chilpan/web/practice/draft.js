// The code of one exercise or example: its editor, its stored draft, its runs, and a reset that can
// be undone.
import { showLoading, showProblem } from "./status.js";

// A run is `ask(code, onProgress)`, while the status says `busy`, and then `show(answer, code)`.
export function connectDraft(form, block, key, options) {
  const { drafts, words, busy, ask, show, onChange = () => {}, onReset = () => {} } = options;
  const original = block.querySelector("code").textContent.trimEnd();
  const status = form.querySelector("[role=status]");
  const undo = form.querySelector(".chilpan-undo");
  let editor;
  let setAside = drafts.get(key).setAside; // also here, as the browser may deny storage

  const stored = () => drafts.get(key).code ?? original;
  const text = () => editor?.text() ?? stored();
  const save = (code) => {
    const isSaved = drafts.update(key, { code: code === original ? undefined : code });
    if (!isSaved) showProblem(status, { problem: "notSaved" }, words);
    onChange();
  };

  // What the learner wrote last changes places with the new code.
  const lastSetAside = () => drafts.get(key).setAside ?? setAside; // perhaps by another tab
  const exchange = (code) => {
    setAside = lastSetAside();
    if (text() !== original) setAside = text();
    else if (code !== original) setAside = undefined;
    drafts.update(key, { setAside });
    undo.hidden = setAside === undefined;
    status.replaceChildren();
    delete status.dataset.state;
    editor?.replace(code);
    save(code);
  };
  undo.hidden = setAside === undefined;
  undo.onclick = () => {
    exchange(lastSetAside());
    form.querySelector("button").focus(); // this button may have gone
  };

  let currentRun;
  const submit = async () => {
    if (currentRun) return;
    const [run, code] = [Symbol(), text()];
    currentRun = run;
    const onProgress = (bytes) => currentRun === run && showLoading(status, bytes, busy, words);
    onProgress(0);
    const answer = await ask(code, onProgress);
    if (currentRun !== run) return;
    currentRun = undefined;
    show(answer, code);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  form.onreset = () => {
    currentRun = undefined; // what is under way no longer counts
    exchange(original);
    onReset(editor);
  };

  // Gives the editor, or nothing if it could not be loaded.
  const openEditor = async (label) => {
    const { createEditor } = await import("./editor.js").catch(() => ({}));
    if (!createEditor) return showProblem(status, { problem: "noEditor" }, words);
    if (!editor) {
      const hint = form.querySelector(".chilpan-keys");
      editor = createEditor({ text: stored(), label, hint, onEdit: save, onSubmit: submit });
      drafts.watch(key, () => (text() === stored() ? onChange() : editor.replace(stored())));
    }
    block.replaceWith(editor.element);
    return editor;
  };

  return { original, openEditor };
}
