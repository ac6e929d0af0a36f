import base64
import re
import zlib

import pytest

from tests.chapters import write_notebook
from tests.generator.test_nothing_is_published_unasked import markers
from tests.practice import Example
from tests.sites import Site, hosted

LESSON = """
import functools
from dataclasses import dataclass

import numpy as np
import pandas as pd

LOG = []
SIZE = len(pd.Series([1, 2, 3]))

class Tensor:
    __module__ = "torch"
    shape = property(lambda self: self)
    detach = cpu = lambda self: self
    def numel(self): return 2
    def numpy(self): return np.array([1.0, 2.0])

@dataclass
class Fit:
    weights: np.ndarray
    def table(self): return pd.Series(self.weights)

def fit(): return Fit(pd.Series([1.5, 2.5]).to_numpy())
def note(size=SIZE): LOG.append(size); return LOG
RATE = STEP = 1
def scaled(x, rate=RATE): return x * rate
def stepped(x, step=STEP): return x + step
STEP = 5

@functools.cache
def once(): print("working"); return 1

class Loud:
    def __repr__(self): return str(count())

class Counter:
    count = 0
def count(): Counter.count += 1; return Counter.count
"""
# Each with whether it is offered.
SHOWS = {
    "a = pd.Series([1, 2, 3]).to_numpy().copy()": False,
    "view = a[1:]; same = [a, a]": True,
    "a *= 2; view, same[0] is same[1]": True,
    "a + 1": True,
    "np.bincount(a).tolist()": True,
    "print(np.random.rand(2))": True,
    "print(np.random.rand(3))": True,
    "rng = np.random.default_rng(1); print(rng.integers(99))": True,
    "print(rng.integers(99))": True,
    "note()": True,
    "note(7)": True,
    "scaled(3)": True,
    "RATE = 2": True,
    "scaled(4)": False,  # its default is the first RATE
    "stepped(1)": False,
    "once()": True,
    "once() + 1": False,
    "np.set_printoptions(precision=2)": True,
    "model = fit()": False,
    "model.weights / 7": True,
    "print(model.table())": False,
    "tensor = Tensor()": True,
    "print(tensor.numpy())": False,
    "large = np.random.rand(200_000)": True,
    "print(large.size)": False,
    "print((np.arange(2000) ** 2).sum())": True,
    "print(np.arange(0, 1, step=0.5), np.repeat(a, a))": True,
    "odd = {Loud()}": True,
    "count()": True,
    "count() + 0": True,
}
SECRETS = '''
import os

def solve():
    """
    >>> len(solve())
    15
    """
    return "MARKER-solution"
def private(): return open("private.txt").read()
def token(): return os.environ["TOKEN"]
os.environ["MODE"] = "quiet"
'''


@pytest.fixture(scope="module")
def course(tmp_path_factory, pyodide):
    options = {"share": ["lessons/", "book/"], "pyodide": str(pyodide), "notebooks": ["book/"]}
    site = Site(tmp_path_factory.mktemp("examples"), options=options)
    site.lesson(LESSON, "# Title\n\n" + "\n\n".join(f"`{{show}} {code}`" for code in SHOWS))
    cells = [
        "import numpy as np\nx = np.arange(3)\n_two = 2",
        "def f(): return x * _two",
        "f()",
        "x = x + 1",
    ]
    cells += ["def f(): return x * 3", "%time y = 1", "f() + y"]
    write_notebook(site.root / "book/cells.ipynb", "# Cells", *(f">>> {each}" for each in cells))
    site.write("private.txt", "MARKER-private")
    for name, code in {
        "unshared": "`{show} kept = private()`",
        "withheld": "`{exercise} solve`\n\n`{show} kept = solve()`",
        "token": "`{show} kept = token()`",
        "filled": "`{show} kept = {}`\n\n`{show} kept.update(key=os.getenv('TOKEN'))`",
        "memory": "`{show} import numpy as np`\n\n`{show} kept = np.empty(99)`",
        "refused": "`{show} kept = 'marker-refused'.upper()`",
        "open": "`{show} kept = 'marker-open'.upper()`",
    }.items():
        body = f"{code}\n\n`{{show}} copy = [kept]`\n\n`{{show}} len(copy)`\n\n`{{show}} 1 + 1`"
        site.lesson(
            SECRETS.replace("MARKER-", "MARKER-" * (name == "withheld") or "public-"), body, name
        )
    site.edit("docs/withheld.md", "lesson:", "solutions: false\nlesson:")
    site.edit("docs/refused.md", "lesson:", "notebook: false\nlesson:")
    site.build(TOKEN="MARKER-token")
    with hosted(site.root / "site") as site.url:
        yield site


def offered(site, url=""):
    return [box.code.get_text().strip() for box in site.article(url).select("[data-example]")]


def test_an_example_is_offered_if_the_browser_can_give_its_result(course):
    assert offered(course) == [code for code, is_offered in SHOWS.items() if is_offered]
    assert course.article().select(".chilpan-text")[-1].text == "2"  # nothing printed `odd`
    assert len(offered(course, "book/cells")) == 6  # all but the magic


def test_values_leave_only_with_the_notebook_and_hold_nothing_withheld(course):
    values = b"".join(data for name, data in course.files().items() if "assets/values/" in name)
    packed = (base64.b64decode(each) for each in re.findall(rb'"(eA[\w+/=]+)"', values))
    values += b"".join(map(zlib.decompress, packed))
    assert markers(course) | set(re.findall(r"MARKER-(\w+)", values.decode("latin-1"))) == {"OPEN"}
    for name in ("unshared", "withheld", "token", "filled", "memory", "refused"):
        assert "len(copy)" not in offered(course, name) and "1 + 1" in offered(course, name)
    assert "len(copy)" in offered(course, "open")


def test_an_example_meets_the_values_of_its_place_and_leads_back(course, tab):
    asked = []
    tab.context.on("request", lambda request: asked.append(request.url))
    tab.goto(course.url, wait_until="networkidle")
    assert not re.search("pyodide|codemirror|/values/|/examples/", " ".join(asked))
    boxes, examples = tab.locator("[data-example]"), {}
    for index, code in enumerate(offered(course)):
        shown = "\n".join(boxes.nth(index).locator(".chilpan-text").all_inner_texts())
        examples[code] = Example(tab, boxes.nth(index))
        if code == "count() + 0":  # whose state the build cannot see
            assert "even the original code gives another result" in examples[code].run()
        else:
            assert examples[code].run().startswith(shown or "It ran and showed nothing"), code

    example = examples["a + 1"]
    assert example.run("a += 10\na") == example.run() == "array([12, 14, 16])"
    assert example.status.inner_text().startswith("Your result")
    assert example.box.locator(".chilpan-text").inner_text() == "array([3, 5, 7])"
    assert example.run("print('<b>')") == "<b>"
    assert example.run("import warnings; warnings.warn('hm')") == "UserWarning: hm"
    assert "model is not available here" in example.run("model")
    assert example.status.get_by_role("link").get_attribute("href").endswith("index.ipynb")
    assert "tensors are NumPy arrays: tensor" in examples["count()"].run("tensor * 2")

    example.box.get_by_role("button", name="Back to the original").click()
    assert (
        example.box.locator("code").inner_text().strip() == "a + 1" and not example.status.count()
    )
    tab.reload()
    example = Example(tab, example.box)
    example.box.get_by_role("button", name="Bring back my code").click()
    assert example.editor.inner_text() == "model"


def test_a_notebooks_cell_meets_the_functions_and_values_above_it(course, tab):
    tab.goto(f"{course.url}book/cells/")
    boxes = tab.locator("[data-example]")
    assert Example(tab, boxes.nth(2)).run() == "array([0, 2, 4])"
    assert Example(tab, boxes.nth(5)).run() == "array([ 4,  7, 10])"
