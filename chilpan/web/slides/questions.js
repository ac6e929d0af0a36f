// Quiz questions and solutions, in the form that a class sees.
{
  // Nothing is kept of the form, which may hold the teacher's own answers. A key press shows ours.
  const asQuestion = (quiz) => {
    const { make } = chilpanSlides;
    const choices = [...quiz.querySelectorAll(".chilpan-quiz-choice")].map((choice) => {
      const isRight = choice.querySelector("input").dataset.right === "true";
      return make("li", isRight ? "chilpan-right" : "", ...choice.lastElementChild.childNodes);
    });
    for (const blank of quiz.querySelectorAll("input[data-answer]")) blank.replaceWith("________");
    const hint = quiz.querySelector("[role=group] > .chilpan-quiz-note") ?? "";
    const [, answers, ...explanation] = quiz.querySelector(".chilpan-quiz-solution").children;
    const answer = make("div", "fragment", choices.length ? "" : answers, ...explanation);
    const asked = quiz.querySelector(".chilpan-quiz-question").childNodes;
    const list = choices.length ? make("ol", "chilpan-choices", ...choices) : "";
    quiz.replaceWith(make("div", "chilpan-question", ...asked, hint, list, answer));
  };

  // The class has just read it, on the exercise's slide.
  const dropDocstring = (code) => {
    for (const line of code.querySelectorAll(".sd")) {
      const [indent, end] = [line.previousSibling, line.nextSibling];
      if (indent?.matches?.(".w")) indent.remove();
      if (end instanceof Text) end.data = end.data.replace(/^\n+/, "");
      line.remove();
    }
  };

  chilpanSlides.prepareQuestions = (article) => {
    article.querySelectorAll(".chilpan-quiz").forEach(asQuestion);
    for (const fold of article.querySelectorAll(".chilpan-exercise > details.success")) {
      fold.parentElement.after(chilpanSlides.make("div", "chilpan-solution", fold));
    }
    article.querySelectorAll(".chilpan-solution summary + .highlight").forEach(dropDocstring);
  };
}
