"""A deck in a browser."""

import re

SCREEN = {"width": 1280, "height": 720}
# Each slide in turn, as it is once all of it has appeared.
_SURVEY = """() => Reveal.getSlides().map((slide, index) => {
  Reveal.slide(index, 0, 99);
  const body = slide.querySelector(".chilpan-slide-body");
  const seen = [...body.querySelectorAll(":not(svg *, math *)")].filter((e) => e.checkVisibility());
  const isOutside = (element) => {
    const { width, left, top, right, bottom } = element.getBoundingClientRect();
    return width && (left < 0 || top < 0 || right > 1280 || bottom > 720);
  };
  const scrolls = (element) => {
    const { overflowX, overflowY } = getComputedStyle(element);
    return (overflowX === "auto" && element.scrollWidth > element.clientWidth + 1)
      || (overflowY === "auto" && element.scrollHeight > element.clientHeight + 1);
  };
  const hasText = (e) => [...e.childNodes].some((n) => n instanceof Text && n.data.trim());
  const size = (e) => parseFloat(getComputedStyle(e).fontSize) * e.currentCSSZoom;
  return {
    heading: body.previousElementSibling.innerText.trim(),
    text: body.innerText.trim(),
    notes: slide.querySelector(".notes").textContent,
    pictures: body.querySelectorAll("svg, img").length,
    overflows: [body, ...seen].filter((e) => isOutside(e) || scrolls(e)).map((e) => e.className),
    smallest: Math.min(99, ...seen.filter(hasText).map(size)),
  };
})"""


def open_deck(tab, url):
    tab.goto(f"{url}?slides")
    tab.wait_for_selector(".reveal.ready")


def survey(tab):
    slides = tab.evaluate(_SURVEY)
    tab.evaluate("Reveal.slide(0)")
    return slides


def printed_pages(tab):
    """The width and height of each, in points."""
    pdf = tab.pdf(prefer_css_page_size=True)
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return [(round(float(width)), round(float(height))) for width, height in boxes]
