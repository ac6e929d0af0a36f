import random
import shutil
import subprocess
import sys

import pytest

from tests.sites import ENVIRONMENT, Site

LESSON = """
import functools, os, random, threading
import matplotlib.pyplot as plt
import numpy as np

RATE = 1
SEEN = []

@functools.cache
def items(): return [1]

@functools.cache
def count(): return len(items())

@functools.cache
def rate(): return RATE

@functools.cache
def trial(n): return random.random() + np.random.rand()

@functools.cache
def untidy():
    np.set_printoptions(precision=1)
    os.chdir("/")

@functools.cache
def notes(): SEEN.append(1)

@functools.cache
def lock(): return threading.Lock()

@functools.cache
def draws(): plt.plot([1])

@functools.cache
def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)

def meddle():
    global RATE
    RATE = 2
    os.chdir("/")
    plt.rcParams["lines.linewidth"] = 9
    np.set_printoptions(precision=1)
    items().append(2)
    return rate(), count()

def state():
    return RATE, os.path.exists("mkdocs.yml"), plt.rcParams["lines.linewidth"], np.array([0.125])

def same_after(call):
    before = random.getstate(), np.random.get_state()[1].tolist()
    call()
    return before == (random.getstate(), np.random.get_state()[1].tolist())
"""
CLEAN = "(1, True, 1.5, array([0.125]))"
EXPECTED = {
    "meddle()": "(2, 1)",
    "state()": CLEAN,
    "rate(), items()": "(1, [1])",
    "untidy() or state()": CLEAN,
    "notes() or SEEN": "[1]",
    "(notes(), len(SEEN))[1]": "1",
    "trial(1) != trial(2)": "True",
    "same_after(lambda: trial(3))": "True",
    "lock().locked()": "False",
    "draws() or len(plt.get_fignums())": "1",
    "fib(400) % 1000": "675",
}
WITHOUT_FORK = (
    "import chilpan.run.pool as pool; pool.FORKS = False\n"
    "from mkdocs.__main__ import cli; cli(['build'])"
)


@pytest.mark.parametrize("forks", [True, False])
def test_no_result_depends_on_those_before_it(site, forks):
    shown = []
    for order in (list, reversed):
        expressions = list(order([*EXPECTED, "trial(1)", "random.random(), trial(1)"]))
        site.lesson(LESSON, "\n".join(f"- `{{value}} {code}`" for code in expressions))
        shutil.rmtree(site.root / ".cache", ignore_errors=True)
        command = ["-m", "mkdocs", "build"] if forks else ["-c", WITHOUT_FORK]
        ran = subprocess.run(
            [sys.executable, *command], cwd=site.root, env=ENVIRONMENT, capture_output=True
        )
        assert ran.returncode == 0, ran.stderr.decode()
        values = (item.get_text() for item in site.article().select("li"))
        shown.append(dict(zip(expressions, values, strict=True)))
    assert shown[0] == shown[1] and shown[0].items() >= EXPECTED.items()
    assert shown[0]["trial(1)"] in shown[0]["random.random(), trial(1)"]
    assert b"lock() is computed again at each use: pickle cannot save" in ran.stderr


def test_a_variable_set_before_an_import_is_seen_by_it(site, tmp_path):
    site.write("../site-packages/engine.py", "import os\nBACKEND = os.getenv('BACKEND', 'usual')")
    site.lesson("import engine", "`{value} engine.BACKEND`", "plain")
    code = "import os\nos.environ['BACKEND'] = 'special'\nimport engine"
    site.lesson(code, "`{value} engine.BACKEND`", "special")
    site.build(PYTHONPATH=str(tmp_path / "site-packages"))
    assert (
        "usual" in site.text("plain") and "special" in site.article("special").select("p")[-1].text
    )
    site.build(PYTHONPATH=str(tmp_path / "site-packages"), BACKEND="chosen")
    assert "chosen" in site.text("plain")


def random_course(rng):
    """Definitions that each use earlier ones, in one of the ways that Python offers."""
    course = {}
    for index in range(9):
        redefine(course, index, rng)
    return course


def redefine(course, index, rng):
    terms = [str(rng.randrange(10, 99)), rng.choice(["0", "int(open('n.txt').read())", "K"])]
    for earlier in rng.sample(range(index), min(index, 2)):
        name, module = f"f{earlier}", f"m{earlier // 3}"
        if earlier // 3 == index // 3:
            ways = [f"{name}()", f"globals()['{name}']()"]
        else:
            ways = [f"{module}.{name}()", f"getattr({module}, '{name}')()"]
        terms.append(rng.choices(ways, [4, 1])[0])
    terms += rng.choice([[], ["random.randrange(99)"]])
    decorator = rng.choice(["", "@functools.cache\n"])
    course[index] = f"{decorator}def f{index}():\n    return {' + '.join(terms)}\n"


def write_course(site, course, constants, number):
    site.write("n.txt", str(number))
    for module in range(3):
        imports = "".join(f"from lessons import m{earlier}\n" for earlier in range(module))
        own = range(3 * module, 3 * module + 3)
        code = f"import functools, random\n{imports}K = {constants[module]}\n"
        body = " ".join(f"`{{value}} f{index}()`" for index in own)
        site.lesson(code + "".join(course[index] for index in own), body, f"m{module}")


@pytest.mark.parametrize("seed", [1, 2])
def test_after_random_edits_a_cached_build_equals_a_cold_one(tmp_path, seed):
    rng = random.Random(seed)
    course, constants, number = random_course(rng), [1, 2, 3], 4
    cached, spared = Site(tmp_path / "cached"), 0
    for step in range(7):
        match rng.randrange(4):
            case 0:
                constants[rng.randrange(3)] = rng.randrange(10)
            case 1:
                number = rng.randrange(10)
            case _:
                redefine(course, rng.randrange(9), rng)
        cold = Site(tmp_path / f"cold{step}")
        for site in (cached, cold):
            write_course(site, course, constants, number)
        spared += cold.build().count - cached.build().count
        assert cached.files() == cold.files()
    assert spared > 0
