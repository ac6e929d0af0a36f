// One example: its Edit button and then, in the code's place, an editor that runs it.
import { connectDraft } from "./draft.js";
import { element, showLoading, showProblem, showResult } from "./status.js";

let count = 0;

export function connectExample(box, page) {
  const block = box.querySelector(".highlight");
  const edit = element("button", { className: "chilpan-edit", type: "button" }, page.words.edit);
  let open;
  edit.onclick = () => {
    open ??= prepare(box, block, edit, page);
    open();
  };
  block.prepend(edit);
}

function prepare(box, block, edit, { drafts, python, words }) {
  const form = document.querySelector(".chilpan-example-form").content.firstChild.cloneNode(true);
  const status = form.querySelector("[role=status]");
  form.querySelector(".chilpan-keys").id = `example-keys-${++count}`;
  form.querySelector(".chilpan-theirs").hidden = !block.nextElementSibling;
  const draft = connectDraft(form, block, box.dataset.example, { drafts, words });
  let editor;
  let control; // what the original code gave in this browser
  let isRunning = false;
  let resets = 0;

  const run = async () => {
    if (isRunning) return;
    isRunning = true;
    const [code, resetsBefore] = [draft.text(), resets];
    const onProgress = (bytes) => {
      if (resets === resetsBefore) showLoading(status, bytes, words.running, words);
    };
    const ask = (text) => python.run(box.dataset, { code: text }, onProgress);
    onProgress(0);
    // Unless the original gives the page's result here, a difference may not be the learner's.
    if (!control?.verdict) control = await ask(draft.original);
    const message = control.verdict && code !== draft.original ? await ask(code) : control;
    if (resets !== resetsBefore) return;
    isRunning = false;
    if (control.problem === "stopped") showProblem(status, { problem: "tooSlow" }, words);
    else if (!message.verdict) showProblem(status, message, words, words.yourResult);
    else showResult(status, message.verdict, code, control.verdict.isAsInPage, words);
  };

  form.onsubmit = (event) => {
    event.preventDefault();
    run();
  };
  form.onreset = () => {
    resets += 1; // what is under way no longer counts
    isRunning = false;
    draft.reset();
    editor?.element.replaceWith(block);
    form.remove();
    edit.focus();
  };
  return async () => {
    block.after(form);
    editor = await draft.openEditor(words.exampleEditor, run);
    editor?.focus();
  };
}
