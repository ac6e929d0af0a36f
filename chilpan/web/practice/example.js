// One example: its Edit button and then, in the code's place, an editor that runs it.
import { connectDraft } from "./draft.js";
import { element, showProblem, showResult } from "./status.js";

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
  let control; // what the original code gave in this browser

  // Unless the original gives the page's result here, a difference may not be the learner's.
  const ask = async (code, onProgress) => {
    const run = (text) => python.run(box.dataset, { code: text }, onProgress);
    if (!control?.verdict) control = await run(draft.original);
    return control.verdict && code !== draft.original ? run(code) : control;
  };
  const show = (message, code) => {
    if (control.problem === "stopped") showProblem(status, { problem: "tooSlow" }, words);
    else if (!message.verdict) showProblem(status, message, words, words.yourResult);
    else showResult(status, message.verdict, code, control.verdict.isAsInPage, words);
  };
  const onReset = (editor) => {
    editor?.element.replaceWith(block);
    form.remove();
    edit.focus();
  };
  const options = { drafts, words, busy: words.running, ask, show, onReset };
  const draft = connectDraft(form, block, box.dataset.example, options);

  return async () => {
    block.after(form);
    (await draft.openEditor(words.exampleEditor))?.focus();
  };
}
