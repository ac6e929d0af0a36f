// Makes a page quick for axe to check, and keeps all that it could object to: one token of code for
// each colour on each ground, and all text where it lies. A figure's parts go, unless they can
// take the focus: axe gives no verdict on the contrast of text that lies on a picture.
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
  for (const part of document.querySelectorAll("svg[role=img] > :is(g, defs)")) {
    if (!part.querySelector("a, [tabindex], foreignObject")) part.remove();
  }
  document.body.normalize();
};
