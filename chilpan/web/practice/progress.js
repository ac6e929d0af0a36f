// On the home page: how many exercises the learner has solved, in all and beside each lesson's link.
import { element } from "./status.js";

const QUIZZES = ":quizzes"; // assets/quiz.js states its format

// Whether mkdocs-quiz left answers below this folder, which their quizzes would take over.
function hasEarlierAnswers(folder) {
  try {
    const start = `quiz_progress_${new URL(folder, location.href).pathname}`;
    return Object.keys(localStorage).some((name) => name.startsWith(start));
  } catch {
    return false; // the browser may deny storage
  }
}

export function showProgress(holder, lessons, drafts, words) {
  const solvedOf = (keys) => keys.filter((key) => drafts.get(key).isSolved).length;
  const inWords = (keys) =>
    words.progress.replace("{solved}", solvedOf(keys)).replace("{all}", keys.length);

  const draw = () => {
    if (!holder.isConnected) return; // Material's instant navigation has left the home page
    for (const old of document.querySelectorAll(".chilpan-count")) old.remove();
    const links = [...document.querySelectorAll("article li a")];
    for (const [url, keys] of Object.entries(lessons)) {
      const link = links.find((each) => each.href === new URL(url, location.href).href);
      const count = `${solvedOf(keys)}/${keys.length}`;
      const badge = element("span", { className: "chilpan-count", title: inWords(keys) }, count);
      if (solvedOf(keys)) link?.after(badge);
    }
    const all = [...new Set(Object.values(lessons).flat())];
    const bar = element("progress", { max: all.length, value: solvedOf(all) });
    const button = element("button", { className: "md-button", onclick: clear }, words.afresh);
    const { isAfresh, ...answers } = drafts.get(QUIZZES);
    const hasAnswers = Object.keys(answers).length || (!isAfresh && hasEarlierAnswers("."));
    button.hidden = !(hasAnswers || all.some((key) => drafts.get(key).code !== undefined));
    holder.replaceChildren(element("label", {}, inWords(all), bar), button);
    // A learner who comes back should not have to scroll to the page's end for it.
    const title = document.querySelector("article h1");
    if (!button.hidden && title?.nextElementSibling !== holder) title?.after(holder);
  };

  const clear = () => {
    if (!confirm(words.confirmAfresh)) return;
    drafts.clear();
    // They are not deleted, as some may belong to another site below this one's address.
    if (hasEarlierAnswers("/")) drafts.update(QUIZZES, { isAfresh: true });
    dispatchEvent(new Event("chilpan-afresh"));
    draw();
  };

  holder.hidden = false;
  draw();
  addEventListener("pageshow", draw); // the Back button may show the page as it was left
  addEventListener("chilpan-draft", draw); // the home page may have exercises of its own
}
