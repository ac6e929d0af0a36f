// Decides what of a page is shown, and what is spoken.
//
// A page becomes parts, each of which starts a slide: { heading, blocks }. A block is
// { element, notes, leads, step }. It `leads` if it should stay with the next one, as code does with
// its result, and blocks with the same `step` appear together, at a key press.
{
  const HEADING = "h1, h2, h3, h4, h5, h6";
  const UNSEEN = "hr, .chilpan-links, .chilpan-notice";
  const FOR_THE_PAGE = `.headerlink, .md-content__button, .md-source-file, .md-code__nav,
    .md-clipboard, .chilpan-examples, .chilpan-answer, .chilpan-unrunnable`;
  const PICTURE = "img, svg, video, audio, iframe, canvas, object, embed";
  const MARKS = ["slide", "subslide", "fragment"]; // importing/chapter.py writes them as comments

  const make = (tag, className, ...children) => {
    const element = Object.assign(document.createElement(tag), { className });
    element.append(...children);
    return element;
  };

  const markOf = (node) => node instanceof Comment && MARKS.find((m) => m === node.data.trim());
  const holds = (element, selector) => element.matches(selector) || element.querySelector(selector);
  const isUnseen = (element) =>
    element.matches(UNSEEN) || getComputedStyle(element).display === "none";
  const isBlank = (element) =>
    !element.textContent.trim() && !holds(element, `${PICTURE}, .chilpan-rich`);
  const isProse = (element) =>
    element.matches("p") && !holds(element, `${PICTURE}, .chilpan-displayed`);
  const isTask = (element) => holds(element, ".chilpan-exercise, .chilpan-solution");
  const isOnlyImports = (element) =>
    element.matches(".chilpan-source") &&
    element.textContent.split("\n").every((line) => /^(import |from |\s|\)|$)/.test(line));
  const isAside = (element) =>
    element.matches("details:not([open]), .footnote") || isOnlyImports(element);
  const isOnlyCode = (element) => element.matches(".chilpan:not(:has(> :not(.highlight)))");

  // The page's blocks and marks, out of the boxes that only wrap them. A tab is a small section.
  function* flat(parent) {
    for (const node of [...parent.childNodes]) {
      if (markOf(node)) yield node;
      else if (node instanceof Text && node.data.trim()) yield make("p", "", node);
      else if (!(node instanceof Element) || isUnseen(node) || isBlank(node)) continue;
      else if (node.matches(".tabbed-set")) yield* tabs(node);
      else if (node.matches("div:not([class], [style]):has(> :is(div, p))")) yield* flat(node);
      else yield node;
    }
  }

  function* tabs(set) {
    const labels = set.querySelectorAll(":scope > .tabbed-labels > label, :scope > label");
    const bodies = set.querySelectorAll(":scope > .tabbed-content > .tabbed-block");
    for (const [index, label] of labels.entries()) {
      yield make("h6", "chilpan-tab", label.textContent);
      yield* flat(bodies[index] ?? label.nextElementSibling);
    }
    yield make("h6", "chilpan-tab");
  }

  const sectionsOf = (nodes, isMarked) => {
    const sections = [{ heading: make("h1", "", document.title), nodes: [] }];
    let above = sections[0].heading;
    for (const node of nodes) {
      const last = sections.at(-1);
      const isEmpty = !last.nodes.some((each) => !markOf(each));
      if (markOf(node) && markOf(node) !== "fragment") {
        sections.push({ heading: above, nodes: [] });
      } else if (node.matches?.(".chilpan-tab")) {
        const name = node.textContent && ` · ${node.textContent}`;
        sections.push({ heading: make("h2", "", above.textContent + name), nodes: [] });
      } else if (node.matches?.(HEADING) && (!isMarked || (isEmpty && !last.hasOwnHeading))) {
        above = node;
        sections.push({ heading: node, nodes: [], hasOwnHeading: true });
      } else last.nodes.push(node);
    }
    // A heading alone is a slide only as the title, or where the author made it one.
    const standsAlone = ({ heading, hasOwnHeading }) =>
      hasOwnHeading && (isMarked || heading.matches("h1"));
    return sections.filter((section) => section.nodes.length || standsAlone(section));
  };

  const solutionPart = (heading, fold) => {
    const name = fold.querySelector("summary");
    name.remove();
    const title = make("h2", "", `${heading.textContent} · ${name.textContent}`);
    fold.open = true;
    return partsOf({ heading: title, nodes: [...flat(fold)] }, true);
  };

  // Prose is spoken, unless it sets a task, or a slide would have nothing else.
  function partsOf({ heading, nodes }, showsProse) {
    const elements = nodes.filter((node) => !markOf(node));
    const first = elements.find((each) => !isAside(each));
    const isAllProse = elements.every((each) => isProse(each) || isAside(each));
    const setsTask = (element) => {
      const later = elements.slice(elements.indexOf(element));
      const next = later.find((each) => isTask(each) || !(isProse(each) || isAside(each)));
      return next && isTask(next);
    };
    const isShown = (element) => {
      if (isAside(element)) return elements.every(isAside);
      if (showsProse || !isProse(element) || setsTask(element)) return true;
      return heading.matches("h1") ? element === first : isAllProse;
    };

    const parts = [];
    let [part, notes, step] = [null, [], 0];
    const start = () => {
      end();
      part = { heading, blocks: [] };
      parts.push(part);
    };
    const end = () => {
      part?.blocks.at(-1)?.notes.push(...notes.splice(0));
      part = null;
    };
    if (!elements.length) start();
    for (const node of nodes) {
      if (markOf(node)) step += 1;
      else if (node.matches(".chilpan-solution")) {
        end(); // so that it comes only after its exercise has had the screen to itself
        parts.push(...solutionPart(heading, node.querySelector("details")));
      } else if (!isShown(node)) notes.push(node);
      else {
        const last = part?.blocks.at(-1)?.element;
        const standsApart = [node, last].some((each) => each?.matches(".chilpan-question"));
        const followsTask = last?.matches(".chilpan-exercise");
        const followsTitle = heading.matches("h1") && !showsProse && last === first;
        if (!part || standsApart || followsTask || (followsTitle && isProse(last))) start();
        const leads = isOnlyCode(node) || node.matches(`${HEADING}, .chilpan-displayed`);
        part.blocks.push({
          element: node,
          notes: notes.splice(0),
          leads: leads || (isProse(node) && setsTask(node)),
          step,
        });
      }
    }
    end();
    parts
      .at(-1)
      ?.blocks.at(-1)
      ?.notes.push(...notes);
    return parts;
  }

  const outline = (article) => {
    for (const element of article.querySelectorAll(FOR_THE_PAGE)) element.remove();
    chilpanSlides.prepareQuestions(article);
    const nodes = [...flat(article)];
    const isMarked = nodes.some(markOf);
    return sectionsOf(nodes, isMarked).flatMap((section) => partsOf(section, isMarked));
  };

  Object.assign(chilpanSlides, { make, outline });
}
