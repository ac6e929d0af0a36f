// Starts the exercises of a page, and the progress of the home page.
import { Drafts } from "./drafts.js";
import { connectExercise } from "./exercise.js";
import { showProgress } from "./progress.js";
import { Python } from "./python.js";

let python; // it outlives a page where Material swaps pages in place

function start() {
  const holder = document.querySelector("[data-chilpan-practice]:not([data-started])");
  if (!holder) return;
  holder.dataset.started = "";
  const { root, scope, runtime, lessons, words } = JSON.parse(holder.dataset.chilpanPractice);
  const drafts = new Drafts(scope || new URL(root, location.href).pathname);
  python ??= new Python(new URL(runtime, location.href).href);
  for (const form of document.querySelectorAll(".chilpan-answer")) {
    connectExercise(form, { drafts, python, words });
  }
  if (Object.keys(lessons).length) showProgress(holder, lessons, drafts, words);
}

if (window.document$) window.document$.subscribe(start);
else start();
