// Lays blocks on slides by their measured heights, much as TeX breaks a paragraph into lines.
{
  const FIGURE_PX = { most: 580, shared: 460, least: 240, step: 20 }; // heights
  const GAP_PX = 16; // between blocks, as in deck.css
  // What blocks may shrink to: to share a slide, to spare one a cut, and where nothing else helps.
  const ZOOM = { shared: 0.9, uncut: 0.85, least: 0.3 };
  // Against these, a slide costs the square of the share of it that stays empty.
  const COST = { slide: 0.3, parting: 0.5, smallerText: 0.45, smallerFigure: 3 };
  const FIGURE = ".chilpan-figure, img";
  const SCROLLERS = "pre, code, .chilpan-rich, .chilpan-displayed, .md-typeset__scrollwrap";

  const isWide = (element) => element.scrollWidth > element.clientWidth + 1;
  const isTall = (body) => body.scrollHeight > body.clientHeight + 1;
  const heightOf = (element) => element.getBoundingClientRect().height;
  const sizeFigures = (body, px) => body.style.setProperty("--chilpan-figure-height", `${px}px`);

  const zoomUntil = (elements, fits) => {
    for (let percent = 95; !fits() && percent >= 100 * ZOOM.least; percent -= 5) {
      for (const { style } of elements) style.zoom = Math.min(style.zoom || 1, percent / 100);
    }
  };

  const addSlide = (stage, heading) => {
    const { make } = chilpanSlides;
    const isTitle = !stage.children.length && heading.matches("h1");
    const title = make(isTitle ? "h1" : "h2", "", ...heading.cloneNode(true).childNodes);
    const [body, notes] = [make("div", "chilpan-slide-body"), make("aside", "notes")];
    const section = make(
      "section",
      "",
      make("div", "chilpan-slide md-typeset", title, body),
      notes,
    );
    stage.append(section);
    return { section, body, notes };
  };

  // The block, or the pieces that it must be cut into, with their heights on this empty slide.
  function* measured(block, body) {
    const { element } = block;
    const heightWith = (figures) => {
      sizeFigures(body, figures);
      return heightOf(element);
    };
    body.replaceChildren(element);
    const scrollers = [element, ...element.querySelectorAll(SCROLLERS)];
    zoomUntil([element], () => !scrollers.some(isWide));
    const room = body.clientHeight;
    const isTooTall = heightWith(FIGURE_PX.shared) * ZOOM.uncut > room;
    const rest = isTooTall && chilpanSlides.split(element, room);
    const [least, most] = [FIGURE_PX.shared, FIGURE_PX.most].map(heightWith);
    yield { ...block, least, most: Math.min(most, room), leads: block.leads && !rest };
    if (rest) yield* measured({ ...block, element: rest, notes: [] }, body);
  }

  const costOf = (blocks, room) => {
    const total = (key) => blocks.reduce((sum, block) => sum + block[key] + GAP_PX, -GAP_PX) / room;
    const [least, most] = [total("least"), total("most")];
    const cost = COST.slide + (blocks.at(-1).leads ? COST.parting : 0);
    if (most <= 1) return cost + (1 - most) ** 2;
    if (least * ZOOM.shared > 1) return Infinity;
    return cost + COST.smallerFigure * (most - least) + (least > 1 ? COST.smallerText : 0);
  };

  // The cheapest way to share the blocks out among slides, in their order.
  const sharedOut = (blocks, room) => {
    const best = [{ cost: 0, slides: [] }]; // for the first so many blocks
    for (let end = 1; end <= blocks.length; end++) {
      for (let start = end - 1; start >= 0; start--) {
        const slide = blocks.slice(start, end);
        const cost = best[start].cost + costOf(slide, room);
        if (cost === Infinity) break;
        if (best[end]?.cost <= cost) continue;
        best[end] = { cost, slides: [...best[start].slides, slide] };
      }
    }
    return best.at(-1).slides;
  };

  const fill = ({ body, notes }, blocks) => {
    for (const block of blocks) {
      body.append(block.element);
      notes.append(...block.notes);
      if (block.step === blocks[0].step) continue; // a slide never opens empty
      block.element.classList.add("fragment");
      block.element.dataset.fragmentIndex = block.step;
    }
    const least = blocks.length > 1 ? FIGURE_PX.shared : FIGURE_PX.least;
    for (let px = FIGURE_PX.most; px >= least; px -= FIGURE_PX.step) {
      sizeFigures(body, px);
      if (!isTall(body) || !body.querySelector(FIGURE)) break;
    }
    zoomUntil([...body.children], () => !isTall(body));
  };

  chilpanSlides.pack = (stage, parts) => {
    for (const { heading, blocks } of parts) {
      const { section, body } = addSlide(stage, heading);
      if (!blocks.length) continue;
      const room = body.clientHeight;
      const pieces = blocks.flatMap((block) => [...measured(block, body)]);
      section.remove();
      for (const slide of sharedOut(pieces, room)) fill(addSlide(stage, heading), slide);
    }
  };
}
