// Starts the exercises and examples of a page, and the progress of the home page.
import { Drafts } from "./drafts.js";
import { connectExample } from "./example.js";
import { connectExercise } from "./exercise.js";
import { showProgress } from "./progress.js";
import { Python } from "./python.js";

let python; // it outlives a page where Material swaps pages in place

function start() {
  const holder = document.querySelector("[data-chilpan-practice]:not([data-started])");
  if (!holder) return;
  holder.dataset.started = "";
  const settings = JSON.parse(holder.dataset.chilpanPractice);
  const { root, scope, runtime, lessons, versions, words } = settings;
  const drafts = new Drafts(scope || new URL(root, location.href).pathname);
  python ??= new Python(new URL(runtime, location.href).href);
  for (const [key, version] of Object.entries(versions)) drafts.review(key, version);
  for (const form of document.querySelectorAll(".chilpan-answer[data-key]")) {
    connectExercise(form, versions[form.dataset.key], { drafts, python, words });
  }
  for (const box of document.querySelectorAll(".chilpan[data-example]")) {
    connectExample(box, { drafts, python, words });
  }
  if (Object.keys(lessons).length) showProgress(holder, lessons, drafts, words);
}

if (window.document$) window.document$.subscribe(start);
else start();
