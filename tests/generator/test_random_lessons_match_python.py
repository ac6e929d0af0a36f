"""After random edits to random lessons, a cached build, a cold one and plain Python agree."""

import random

import pytest

from tests.oracle import in_python, markdown, on_page
from tests.sites import Site

LESSONS, FUNCTIONS, BUILDS = 4, 7, 5
HEAD = """\
import functools, multiprocessing, random
from pathlib import Path
import numpy as np
import pandas as pd
from lessons import {helper}
K, COUNT, SEEN = {constant}, 0, []
rng = np.random.default_rng(0)
DATA, SAVED = Path("data/{name}.txt"), Path("{name}-saved.txt")
def bump():
    global COUNT
    COUNT += 1
@functools.cache
def items(): return [K]
ROWS = [3, 1, 2, 5]
TRAIN, TEST = {helper}.split(ROWS)
TABLE = pd.DataFrame({{"a": ROWS}})
def in_a_child():
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply({helper}.read, [len("{name}") * "."])
"""
TAIL = "MODELS = [each for name, each in list(locals().items()) if name[1:].isdigit()]\n"
HELPER = """\
def bonus(): return {helper}
def split(rows):
    rows.sort(key=lambda row: row * {order} % 7)
    return rows[:2], rows[2:]
def read(dots): return int(open(dots[0].join(["for/{name}", "n"])).read())
"""
DRAWS = ["random.randrange(99)", "int(np.random.randint(99))", "int(rng.integers(99))"]
READS = ["K", "COUNT", "len(SEEN)", "sum(items())", "int(DATA.read_bytes())"]
READS += ["len(SAVED.read_bytes())", "ROWS[0]", "int(TABLE.a.sum())", "len(str(TABLE.melt()))"]
READS += ["len(str(np.array([1 / 3])))", "len(str(TABLE / 7))"]
EFFECTS = [
    "print('step', {n})",
    "random.seed({n})",
    "np.random.seed({n})",
    "SEEN.append({n})",
    "bump()",
    "TABLE.loc[0, 'a'] = {n}",
    "TABLE.columns.name = 'name' * {n}",
    "np.set_printoptions(precision={n})",
    "pd.set_option('display.precision', {n})",
    "items().append({n})",
    "SAVED.write_bytes(b'x' * {n})",
    "SAVED.write_bytes(SAVED.read_bytes() + b'x')",
]


class Lesson:
    """Functions that each use earlier ones, in one of the ways that Python offers, and a page."""

    def __init__(self, name, rng):
        self.name, self.helper, self.rng = name, f"{name}_helper", rng
        self.numbers = {"constant": 1, "data": 2, "helper": 3, "order": 4, "child": 5}
        self.functions = [self.function(index) for index in range(FUNCTIONS)]
        self.steps = [self.step() for _ in range(10)]

    @property
    def directives(self):
        # The page starts its file afresh, so what an earlier build left there does not matter.
        return [
            "{show} SAVED.write_bytes(b'');",
            *self.steps,
            *["{value} in_a_child()"] * self.name.endswith("0"),
            f"{{value}} {', '.join(READS + DRAWS)}",
        ]

    def effect(self):
        return self.rng.choice(EFFECTS).format(n=self.rng.randrange(4))

    def function(self, index):
        rng = self.rng
        helpers = [f"{self.helper}.bonus()", f"getattr({self.helper}, 'bonus')()"]
        terms = [
            "n",
            str(rng.randrange(99)),
            *rng.sample(READS + DRAWS + helpers, rng.randrange(3)),
        ]
        for earlier in rng.sample(range(index), min(index, rng.randrange(3))):
            way = rng.choices([f"f{earlier}", f"globals()['f{earlier}']"], [9, 1])[0]
            terms.append(f"{way}({rng.choice('01n')})")
        rng.shuffle(terms)
        before, after = (self.effect() if rng.random() < odds else "pass" for odds in (0.4, 0.15))
        decorator = "@functools.cache\n" * (rng.random() < 0.7)
        body = f"{before}; total = {' + '.join(terms)}; {after}; return total"
        return f"{decorator}def f{index}(n): {body}\n"

    def step(self):
        rng = self.rng
        function, n = f"f{rng.randrange(FUNCTIONS)}", rng.randrange(2)
        steps = {
            f"{{show}} {function}({n})": 5,
            f"{{value}} {function}({n})": 3,
            f"{{value}} MODELS[{rng.randrange(FUNCTIONS)}]({n})": 1,
            f"{{check}} {function}({n}) >= 0": 1,
            f"{{slider}} {function}(n) for n in range(3)": 1,
            f"{{output}} K = {function}({n}) % 5; K": 1,
            f"{{show}} {self.effect()}": 2,
            f"{{value}} {rng.choice(DRAWS)}": 2,
        }
        return rng.choices(list(steps), list(steps.values()))[0]

    def edit(self):
        rng, place = self.rng, self.rng.randrange(len(self.steps))
        match rng.choice(["number", "number", "code", "code", "insert", "remove", "move"]):
            case "number":
                self.numbers[rng.choice(list(self.numbers))] = rng.randrange(10)
            case "code":
                index = rng.randrange(FUNCTIONS)
                self.functions[index] = self.function(index)
            case "insert":
                self.steps.insert(place, self.step())
            case "remove":
                del self.steps[place]
            case "move":
                self.steps.insert(place, self.steps.pop())

    def write(self, site):
        head = HEAD.format(name=self.name, helper=self.helper, constant=self.numbers["constant"])
        site.lesson(head + "".join(self.functions) + TAIL, markdown(self.directives), self.name)
        site.write(f"lessons/{self.helper}.py", HELPER.format(name=self.name, **self.numbers))
        site.write(f"for/{self.name}.n", str(self.numbers["child"]))
        site.write(f"data/{self.name}.txt", str(self.numbers["data"]))


@pytest.mark.parametrize("seed", [1, 2])
def test_cached_and_cold_builds_show_what_python_gives(tmp_path, seed):
    rng = random.Random(seed)
    lessons = [Lesson(f"m{index}", rng) for index in range(LESSONS)]
    cached, spared_runs = Site(tmp_path / "cached"), 0
    python, changed = {}, lessons
    for build in range(BUILDS):
        cold = Site(tmp_path / f"cold{build}") if build else cached
        for lesson in lessons:
            lesson.write(cold)
            lesson.write(cached)
        python |= {each.name: in_python(cold, each.name, each.directives) for each in changed}
        ran = {site: site.build() for site in dict.fromkeys([cold, cached])}
        for site in ran:
            assert {name: on_page(site, name) for name in python} == python, site.root
        assert cached.files() == cold.files()

        spared_runs += ran[cold].count - ran[cached].count
        edited = rng.sample(lessons, LESSONS - 2)
        for lesson in edited:
            lesson.edit()
            lesson.edit()
        lessons[0].numbers["child"] += 1  # a file that only a child process reads
        changed = {lessons[0], *edited}
    assert spared_runs > 0
