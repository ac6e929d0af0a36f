// Cuts a block that is too tall for a slide: between lines of code, rows, items or paragraphs.
{
  const WHOLE = "svg, math, thead, figure, .chilpan-slider, .chilpan-chart, .chilpan-question";
  const PIECES = "tr, li, dt, p, .chilpan > *, .admonition > *";
  const LEAST_PX = 110; // of either piece
  const MARGIN_PX = 30; // for the padding that closes the first piece
  const MID_PARAGRAPH_PX = 150; // how much further from the middle an empty line of code may be

  // Each place where it may be cut, with its height on the screen and what cutting there costs.
  function* cuts(block) {
    for (const piece of block.querySelectorAll(PIECES)) {
      if (!piece.previousElementSibling || piece.parentElement.closest(WHOLE)) continue;
      const range = new Range();
      range.setStartBefore(piece);
      yield { range, top: piece.getBoundingClientRect().top, cost: 0 };
    }
    for (const listing of [block, ...block.querySelectorAll("pre")]) {
      if (!listing.matches("pre") || listing.closest(WHOLE)) continue;
      const texts = document.createTreeWalker(listing, NodeFilter.SHOW_TEXT);
      let newlines = 0;
      for (let text = texts.nextNode(); text; text = texts.nextNode()) {
        for (let offset = 0; offset < text.length; offset++) {
          if (newlines && text.data[offset] !== "\n") {
            const range = new Range();
            range.setStart(text, offset);
            range.setEnd(text, offset + 1);
            const cost = MID_PARAGRAPH_PX * Math.max(3 - newlines, 0);
            yield { range, top: range.getBoundingClientRect().top, cost };
          }
          newlines = text.data[offset] === "\n" ? newlines + 1 : 0;
        }
      }
    }
  }

  // Takes off what exceeds the room, or more if that evens the pieces, and returns it, if it can.
  chilpanSlides.split = (block, room) => {
    const { top, bottom, height } = block.getBoundingClientRect();
    const even = top + height / Math.ceil(height / (room - MARGIN_PX));
    const lowest = Math.min(top + room - MARGIN_PX, bottom - LEAST_PX);
    const badness = (cut) => Math.abs(cut.top - even) + cut.cost;
    const possible = [...cuts(block)].filter((c) => c.top > top + LEAST_PX && c.top <= lowest);
    const range = possible.sort((one, other) => badness(one) - badness(other))[0]?.range;
    if (!range) return null;

    const within = range.startContainer;
    const head = within.closest?.("table")?.tHead;
    const rest = block.cloneNode(false);
    range.setEnd(block, block.childNodes.length);
    rest.append(range.extractContents());
    if (head) (rest.querySelector("table") ?? rest).prepend(head.cloneNode(true));
    if (within.matches?.("ol")) {
      (rest.matches("ol") ? rest : rest.querySelector("ol")).start =
        within.start + within.children.length;
    }
    return rest;
  };
}
