"""Searching a site as a reader does, in a browser tab."""

from urllib.parse import unquote

# Notes each query that the worker has answered; Material shows the results in the same event.
COUNT_ANSWERS = """
window.answers = [];
window.Worker = class extends Worker {
  asked = [];
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      if (data.type === 3) answers.push(this.asked.shift());
    });
    this.addEventListener("error", (error) => (window.failure = error.message));
  }
  postMessage(message) {
    if (message.type === 2) this.asked.push(message.data);
    super.postMessage(message);
  }
};
"""
# Above a page's sections stands a link to the page, which is a hit only if it has a score.
HITS = """all => all
  .filter((link) => link.firstChild.dataset.mdScore > 0)
  .sort((a, b) => b.firstChild.dataset.mdScore - a.firstChild.dataset.mdScore)
  .map((link) => link.origin + link.pathname + link.hash)
"""


class Search:
    def __init__(self, tab, home):
        self.tab, self.home = tab, home
        tab.add_init_script(COUNT_ANSWERS)
        tab.goto(home)

    def hits(self, query):
        """The addresses found, from the home page on, best first."""
        self.tab.fill(".md-search__input", query)
        self.tab.press(".md-search__input", "End")  # Material searches when a key comes up
        self.tab.wait_for_function("query => window.failure || answers.at(-1) === query", arg=query)
        assert not self.tab.evaluate("window.failure")
        links = self.tab.eval_on_selector_all(".md-search-result__link", HITS)
        return [unquote(link.removeprefix(self.home)) for link in links]
