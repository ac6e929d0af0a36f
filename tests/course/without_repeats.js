// Makes a page quick for axe to check, and keeps all that it could object to: one token of code for
// each colour on each ground, all text where it lies, and no strokes within figures.
() => {
  const seen = new Set();
  for (const token of document.querySelectorAll(".highlight code span[class]:not(.hll)")) {
    let place = "";
    for (let each = token; each; each = each.parentElement) {
      place += `${each.tagName}.${each.className}.${each.open}>`;
    }
    if (seen.has(place)) token.replaceWith(token.textContent);
    seen.add(place);
  }
  for (const stroke of document.querySelectorAll("svg[role=img] :is(path, use, g:not(:has(text)))")) {
    stroke.remove();
  }
  document.body.normalize();
};
