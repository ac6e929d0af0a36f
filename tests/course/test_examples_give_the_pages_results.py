import re

from tests.sites import hosted, parse

# The page's own class, so that one Python serves the whole course.
RUN_ALL = """async (examples) => {
  const { Python } = await import("/assets/chilpan/practice/python.js");
  const python = new Python(new URL("/assets/pyodide/", location.href).href);
  return Promise.all(examples.map(({ code, ...urls }) => python.run(urls, { code }, () => {})));
}"""


def squeezed(text):
    """A browser's NumPy names other integer types, and its lists wrap elsewhere."""
    return re.sub(r"\s|, dtype=int32|(?<=np\.int)\d\d", "", text)


def test_every_example_that_is_offered_gives_the_pages_result(course_site, tab):
    examples, shown = [], []
    for path in sorted(course_site.glob("**/index.html")):
        folder = path.parent.relative_to(course_site).as_posix()
        html = "" if folder.startswith("ko") else path.read_text("utf-8")
        for box in parse(html).select("[data-example]") if "data-example=" in html else ():
            names = (name for name in ("url", "values") if box.has_attr(f"data-{name}"))
            urls = {name: f"/{folder}/{box[f'data-{name}']}" for name in names}
            examples.append({"code": box.code.get_text(), **urls})
            shown.append("".join(each.get_text() for each in box.select(".chilpan-text")))
    assert len(examples) >= 75
    with hosted(course_site) as url:
        tab.goto(f"{url}glossary/")
        messages = tab.evaluate(RUN_ALL, examples)
    wrong = [
        (example["code"], text, message)
        for example, text, message in zip(examples, shown, messages, strict=True)
        for verdict in [message.get("verdict", {})]
        if not verdict.get("isAsInPage") or squeezed(verdict["printed"]) != squeezed(text)
    ]
    assert wrong == []
