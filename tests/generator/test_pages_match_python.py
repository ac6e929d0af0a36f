"""A page shows what Python gives when it imports the lesson and runs the directives in order."""

import http.server
import os
import re
import threading
import time

import pytest

from tests.oracle import Case, in_python, installed, markdown, on_page
from tests.sites import EXTENSIONS, Site

CASES = {
    "generators_are_seeded_once_before_the_import": """
        FIRST = random.random(), np.random.rand()
        {value} "%.4f %.4f" % FIRST => 0.8444 0.5488
        {value} random.random():.4f => 0.7580
        {value} np.random.rand():.4f => 0.7152
        """,
    "a_seed_at_the_top_wins": """
        np.random.seed(0)
        random.seed(1)
        {value} np.random.rand():.4f => 0.5488
        {value} np.random.rand():.4f => 0.7152
        {value} random.random():.4f => 0.1344
        {show} np.random.seed(1)
        {value} np.random.rand():.4f => 0.4170
        """,
    "a_generator_of_the_lesson_moves_on": """
        rng, own = np.random.default_rng(0), random.Random(0)
        {value} rng.random():.4f => 0.6370
        {value} rng.random():.4f => 0.2698
        {value} own.random():.4f => 0.8444
        {value} own.random():.4f => 0.7580
        """,
    "a_cached_draw_follows_its_callers_seed": """
        @cache
        def draw(): return np.random.rand()
        def run(seed):
            np.random.seed(seed)
            return draw()
        {value} run(0):.4f => 0.5488
        {value} run(1):.4f => 0.5488
        ---
        {value} run(1):.4f => 0.4170
        """,
    "changes_carry_on": """
        xs, numbers = [1], itertools.count()
        {show} xs.append(2)
        {show} xs => [1, 2]
        {value} xs.pop() => 2
        {check} next(numbers) == 0
        {raises} xs.append(3) or 1 / 0 => ZeroDivisionError: division by zero
        {show} xs, next(numbers) => ([1, 3], 1)
        """,
    "statements_run_in_the_lessons_module": r"""
        RATE = 1
        def rate(): return RATE
        {show} a = 1; a + 1 => 2
        {output} RATE = a + 4
        {value} rate() => 5
        {show} import math; print("root"); math.sqrt(a * 9) => root\n3.0
        {show} for n in range(2): print(n) => 0\n1
        {output} def twice(x): return 2 * x
        {show} [twice(a) + n for _ in "ab"] => [3, 3]
        {show} a += 1; a;
        {value} (b := a * 10) => 20
        {show} del a; b, "a" in dir() => (20, False)
        """,
    "a_sliders_frames_run_in_order": r"""
        seen, n = [], "the lesson's"
        def add(n):
            seen.append(n)
            print("added", n)
            return sum(seen)
        {slider} add(n) for n in [1, 2, 3] => added 1\n1 | added 2\n3 | added 3\n6
        {value} seen, n => ([1, 2, 3], "the lesson's")
        {slider} n for n in (seen.pop(), seen.pop()) => 3 | 2
        {slider} round(np.random.rand(), 2) for _ in "aa" => 0.55 | 0.72
        {value} seen => [1]
        """,
    "only_blocks_show_what_is_printed_or_drawn": r"""
        import matplotlib.pyplot as plt
        print("imported")
        def loud():
            print("loud")
            plt.plot([1])
            return 1
        {value} loud() => 1
        {check} loud() == 1
        {show} 2 => 2
        {show} loud() => loud\n1\n[figure]
        """,
    "a_saved_file_is_there_to_load": """
        def save(text): Path("saved.txt").write_text(text, encoding="utf-8")
        def load(): return Path("saved.txt").read_text(encoding="utf-8")
        {show} time.sleep(0.2); save("one")
        {show} load() => 'one'
        {show} save("two")
        {show} load() => 'two'
        {show} os.remove("saved.txt"); os.path.exists("saved.txt") => False
        """,
    "a_cached_method_sets_its_fields": """
        @dataclasses.dataclass(unsafe_hash=True)
        class Model:
            w: float = 0.0
            @cache
            def fit(self): self.w = 3.0
        def fitted():
            model = Model()
            model.fit()
            return model.w
        {value} fitted() => 3.0
        ---
        {value} fitted() + 0 => 3.0
        """,
    "a_cached_call_sees_what_its_caller_set": """
        import mylib
        @cache
        def train(): return 20 * mylib.RATE
        @cache
        def tune(): return 20 * STEP
        def run(rate):
            global STEP
            mylib.RATE = STEP = rate
            return train(), tune()
        {value} run(1) => (20, 20)
        ---
        {value} run(5) => (100, 100)
        """,
    "a_cache_counts_as_pythons_does": """
        @cache
        def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
        {value} fib(20) => 6765
        {show} fib.cache_info() => CacheInfo(hits=18, misses=21, maxsize=None, currsize=21)
        """,
    "the_command_line_is_the_lessons_own": """
        from argparse import ArgumentParser
        parser = ArgumentParser()
        parser.add_argument("--epochs", default=3)
        AT_IMPORT = parser.parse_args()
        {show} AT_IMPORT, parser.parse_args() => (Namespace(epochs=3), Namespace(epochs=3))
        {value} len(sys.argv), os.path.samefile(sys.argv[0], __file__) => (1, True)
        """,
    "file_functions_work_as_ever": """
        import pickle, shutil, tempfile
        def copied():
            with tempfile.TemporaryDirectory() as folder:
                first, link, to = (Path(folder, name) for name in "abc")
                first.write_bytes(b"text")
                # Windows lets only some users make a symbolic link.
                (os.link if os.name == "nt" else os.symlink)(first, link)
                shutil.copy2(link, to, follow_symlinks=False)
                with open(to, "rb") as file:
                    return file.read(), os.stat(file.fileno()).st_size, len(os.listdir(folder))
        {show} copied() => (b'text', 4, 3)
        {check} os.stat in os.supports_follow_symlinks and os.stat in os.supports_fd
        {check} pickle.loads(pickle.dumps(os.stat)) is os.stat
        """,
    "doctests_run_apart_from_the_page": '''
        seen = []
        def add(x):
            """
            >>> add(random.random())
            1
            """
            seen.append(x)
            return len(seen)
        {value} add(0) => 1
        {source} add
        {value} add(0) => 2
        {value} random.random():.4f => 0.8444
        ''',
    "exercises_are_checked_apart_from_the_page": '''
        seen = []
        def add(x):
            """
            >>> add(random.random())
            1
            """
            seen.append(x)
            return len(seen)
        {value} add(0) => 1
        {exercise} add
        {value} add(0) => 2
        {value} random.random():.4f => 0.8444
        ''',
    "settings_reach_the_rest_of_the_page_and_no_other": """
        import matplotlib, mylib
        RATE = 1
        @cache
        def items(): return [1]
        def meddle():
            global RATE
            RATE = mylib.RATE = 2
            os.chdir("lessons")
            os.environ["MEDDLED"] = "yes"
            matplotlib.rcParams["lines.linewidth"] = 9
            np.set_printoptions(precision=1)
            items().append(2)
            random.random()
        def ours(): return RATE, mylib.RATE, items(), round(random.random(), 2)
        def process(): return os.path.exists("mkdocs.yml"), os.getenv("MEDDLED")
        def settings(): return matplotlib.rcParams["lines.linewidth"], np.array([0.125])
        {show} meddle()
        {value} ours(), process() => ((2, 2, [1, 2], 0.76), (False, 'yes'))
        {value} settings() => (9.0, array([0.1]))
        ---
        {value} ours(), process() => ((1, 1, [1], 0.84), (True, None))
        {value} settings() => (1.5, array([0.125]))
        ---
        {show} meddle(); mine = 1
        ---
        {value} ours(), "mine" in dir() => ((1, 1, [1], 0.84), False)
        """,
    "a_library_is_imported_in_the_usual_environment": """
        import engine
        {value} engine.BACKEND => usual
        """,
    "a_variable_set_before_an_import_is_seen_by_it": """
        os.environ["BACKEND"] = "special"
        import engine
        {value} engine.BACKEND => special
        """,
}
ENGINE = "import os\nBACKEND = os.getenv('BACKEND', 'usual')"
COUNTER = "import itertools, os\nn = itertools.count(1)\ndef take(name): return f'{name}{next(n)}'"


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("pages") / "course")
    variables = installed(site, mylib="RATE = 1", engine=ENGINE)
    cases = [Case(name, text) for name, text in CASES.items()]
    for case in cases:
        case.write(site)
    python = {case.name: case.in_python(site, **variables) for case in cases}
    site.build(**variables)
    return {case.name: (case.on_pages(site), python[case.name], case.right) for case in cases}


@pytest.mark.parametrize("name", CASES)
def test_a_page_shows_what_python_gives(results, name):
    shown, python, right = results[name]
    assert python == right
    assert shown == right


def test_a_variable_that_a_library_reads_on_import_is_an_input(site):
    variables = installed(site, engine=ENGINE)
    site.lesson("import engine", markdown(["{value} engine.BACKEND"])).build(**variables)
    assert on_page(site, "") == ["usual"]
    site.build(BACKEND="chosen", **variables)
    assert on_page(site, "") == ["chosen"]


# Markdown itself reaches nested text late, and formulas before the code spans around them.
LAYOUTS = {
    "table": "@\n\n| @ | @ |\n|---|---|\n| @ | **@** |\n| @ | @ |\n\n@",
    "nested_list": "- @\n    - @\n        - @\n    - @\n- @\n\n@",
    "loose_list": "- @\n\n    @\n\n    > @\n\n- *@* @\n\n@",
    "formula": "@ $x = @ + @$ @\n\n$$\ny = @ - @\n$$\n\n@",
    "boxes": '@\n\n!!! note "@"\n    @\n\n    === "Tab"\n        @\n\n## Part @\n\n@',
    "snippet": '@\n\n--8<-- "part.md"\n\n@\n\n--8<-- "part.md"\n\n@',
}


@pytest.fixture(scope="module")
def layouts(tmp_path_factory):
    extensions = [*EXTENSIONS, "pymdownx.snippets"]
    site = Site(tmp_path_factory.mktemp("layouts"), markdown_extensions=extensions)
    site.write("lessons/lesson.py", COUNTER)
    site.write("part.md", "`{value} next(n)` and `{value} next(n)`")
    for name, layout in LAYOUTS.items():
        site.page(name, "# Title\n\n" + layout.replace("@", "`{value} next(n)`"))
    site.build()
    return site


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_repeated_directive_runs_each_time_in_reading_order(layouts, name):
    count = LAYOUTS[name].count("@") + 2 * LAYOUTS[name].count("part.md")
    shown = re.findall(r"\d+", layouts.article(name).get_text(" "))
    assert shown == [str(number + 1) for number in range(count)]


def test_translations_share_a_run_unless_their_directives_differ(bilingual):
    def write(url, *sections):
        parts = (" ".join(f"`{{value}} take('{name}')`" for name in names) for names in sections)
        text = "".join(f"## Part {{#part{i}}}\n\n{part}\n\n" for i, part in enumerate(parts))
        bilingual.page(url, f"{text}process `{{value}} os.getpid()`")

    def shown(url):
        text = bilingual.article(url).get_text(" ")
        return " ".join(re.findall(r"\b[abc]\d\b", text)), re.search(r"process (\d+)", text)[1]

    bilingual.write("lessons/lesson.py", COUNTER)
    write("en/index", "aba", "ab")
    write("ko/index", "baa", "ba")
    assert bilingual.build().count == 1
    english, process = shown("")
    assert (english, shown("ko")) == ("a1 b2 a3 a4 b5", ("b2 a1 a3 b5 a4", process))

    write("ko/index", "caba", "ab")
    ran = bilingual.run("mkdocs", "build")
    assert (ran.status, ran.count) == (0, 1), ran.log
    assert (shown(""), shown("ko")[0]) == ((english, process), "c1 a2 b3 a4 a5 b6")


@pytest.fixture
def slow_url():
    class Slow(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            for _ in range(20):
                self.wfile.write((b"0.123456789," * 8 + b"\n") * 200)
                time.sleep(0.1)

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Slow) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/rows.csv"
        server.shutdown()


def test_no_page_reads_a_half_downloaded_file(site, slow_url):
    case = Case(
        "download",
        f"""
        from urllib.request import urlretrieve
        def rows():
            if not os.path.exists("rows.csv"):
                urlretrieve({slow_url!r}, "rows.csv")
            return len(Path("rows.csv").read_bytes().splitlines())
        {{value}} rows() => 4000
        {{value}} rows() + 0 => 4000
        ---
        {{value}} time.sleep(0.8) or rows() => 4000
        {{value}} rows() * 1 => 4000
        """,
    )
    case.write(site)
    site.build(no_proxy="127.0.0.1")
    assert case.on_pages(site) == case.right


def test_two_pages_that_save_under_one_name_each_load_their_own(site):
    text = """
        def save(text): Path("model.txt").write_text(text, encoding="utf-8")
        def load(): return Path("model.txt").read_text(encoding="utf-8")
        {show} save("first")
        {value} time.sleep(1) or load() => first
        + {value} load() => first
        ---
        {show} time.sleep(0.3) or save("second")
        {value} time.sleep(1) or load() => second
        + {value} load() => second
        """
    for is_edited in (False, True):
        case = Case("models", text, is_edited)
        case.write(site)
        site.build()
        assert case.on_pages(site) == case.right


def test_a_page_runs_whole_or_not_at_all(site):
    directives = ["{value} take('a')", "{value} take('b')"]
    site.lesson(COUNTER, markdown(directives), "other")
    assert site.lesson(COUNTER, markdown(directives)).build().count == 2
    site.page("index", f"New prose.\n\n{markdown(directives)}")
    assert site.build().count == 0
    directives.insert(1, "{value} take('c')")
    site.page("index", markdown(directives))
    assert site.build().count == 1
    assert on_page(site, "") == in_python(site, "lesson", directives) == ["a1", "c2", "b3"]


FAILURES = {
    "raises": ("raise ValueError('no good')", "ValueError: no good"),
    "leaves": ("os._exit(4)", "exit status 4"),
    "crashes": ("ctypes.string_at(0)", "access violation" if os.name == "nt" else "SIGSEGV"),
    "hangs": ("while True: time.sleep(0.1)", "time limit of 3 s"),
}


@pytest.fixture(scope="module")
def failures(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("failures"), options={"timeout": 3})
    lines = ["`{value} 1`", "`{show} step()`", "`{value} 2`", "`{show} {}['later']`", "`{value} 3`"]
    for name, (step, _) in FAILURES.items():
        site.lesson(f"import ctypes, os, time\ndef step():\n    {step}", "\n".join(lines), name)
    return site.fail()


@pytest.mark.parametrize("name", FAILURES)
def test_a_failure_names_its_directive_and_later_ones_run_if_the_process_lives(failures, name):
    places = (
        (re.search(rf"docs/{name}\.md:(\d+)", entry), entry) for entry in failures.split("ERROR")
    )
    told = {int(place[1]): entry for place, entry in places if place}
    assert sorted(told) == ([5, 7] if name == "raises" else [5]), failures
    assert "step()" in told[5] and FAILURES[name][1] in told[5]
    assert name != "raises" or "KeyError: 'later'" in told[7]
