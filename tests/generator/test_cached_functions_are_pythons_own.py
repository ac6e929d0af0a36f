"""A page with cached functions shows what Python gives, built cold and again after an edit.

These are the cases in which any cache that outlived its process would be wrong.
"""

import pytest

from tests.oracle import Case, installed
from tests.sites import Site

PRINTING = {
    "only_the_first_call_prints": r"""
        @cache
        def train():
            print("epoch 1")
            return 5
        {show} print("before"); print(train()); print("after") => before\nepoch 1\n5\nafter
        {show} train() => 5
        """,
    "a_call_that_printed_unseen_is_newly_shown": r"""
        @cache
        def train():
            print("epoch 1")
            return 5
        + {show} train() => epoch 1\n5
        {value} train() => 5
        {show} train() => 5
        """,
    "printing_follows_a_redirection": r"""
        @cache
        def train(n):
            print("epoch", n)
            print("error", n, file=sys.stderr)
        def caught(n):
            with contextlib.redirect_stdout(io.StringIO()) as text:
                train(n)
            return text.getvalue().split()
        {show} caught(1) => error 1\n['epoch', '1']
        - {show} caught(2) => error 2\n['epoch', '2']
        + {show} train(2) => epoch 2\nerror 2
        - {show} train(3) => epoch 3\nerror 3
        + {show} caught(3) => error 3\n['epoch', '3']
        """,
    "native_printing_escapes_a_redirection": r"""
        @cache
        def train(n):
            print("one")
            os.write(1, b"two\n")
            print("three")
        def caught(n):
            with contextlib.redirect_stdout(io.StringIO()) as text:
                train(n)
            return text.getvalue().split()
        {show} train(1) => one\ntwo\nthree
        - {show} train(2) => one\ntwo\nthree
        + {show} caught(2) => two\n['one', 'three']
        """,
    "a_figure_is_drawn_by_the_first_call": r"""
        import matplotlib.pyplot as plt
        @cache
        def plot():
            plt.plot([1])
            return 5
        {show} plot(), len(plt.get_fignums()) => (5, 1)\n[figure]
        {show} plot() => 5
        """,
}
GENERATORS = {
    "the_global_generators_are_left_as_the_call_left_them": """
        @cache
        def draw(): return round(random.random(), 4), round(np.random.rand(), 4)
        {value} draw() => (0.8444, 0.5488)
        {value} draw() => (0.8444, 0.5488)
        {value} draw.__wrapped__() => (0.758, 0.7152)
        """,
    "a_generator_of_the_lesson_is_left_as_the_call_left_it": """
        rng = np.random.default_rng(0)
        @cache
        def draw(): return rng.random()
        {show} same = rng
        {value} draw():.4f => 0.6370
        {value} same.random():.4f => 0.2698
        """,
    "the_state_on_entry_is_an_input": """
        rng = np.random.default_rng(0)
        @cache
        def python(): return round(random.random(), 4)
        @cache
        def numpy(): return round(np.random.rand(), 4)
        @cache
        def own(): return round(rng.random(), 4)
        + {show} random.random(), np.random.rand(), rng.random();
        - {value} python(), numpy(), own() => (0.8444, 0.5488, 0.637)
        + {value} python(), numpy(), own() => (0.758, 0.7152, 0.2698)
        """,
    "a_call_seeds_before_it_draws": """
        @cache
        def draw():
            random.seed(1)
            np.random.seed(1)
            return round(random.random(), 4), round(np.random.rand(), 4)
        + {show} random.random(), np.random.rand();
        {value} draw() => (0.1344, 0.417)
        {value} round(random.random(), 4), round(np.random.rand(), 4) => (0.8474, 0.7203)
        """,
    "a_call_that_draws_before_it_seeds_depends_on_the_state": """
        @cache
        def draw():
            first = np.random.rand()
            np.random.seed(1)
            return first
        + {show} np.random.rand();
        - {value} draw():.4f => 0.5488
        + {value} draw():.4f => 0.7152
        """,
    "seeding_to_the_state_on_entry_is_still_seeding": """
        @cache
        def reset(): random.seed(0)
        + {show} random.random();
        {value} reset() or random.random():.4f => 0.8444
        """,
    "a_generator_that_the_call_never_used_is_left_alone": """
        @cache
        def draw(): return random.random()
        + {show} np.random.rand();
        {value} draw():.4f => 0.8444
        - {value} np.random.rand():.4f => 0.5488
        + {value} np.random.rand():.4f => 0.7152
        """,
    "arrays_within_a_value_share_their_memory": """
        @cache
        def split():
            whole = np.arange(4)
            return whole, whole[:2]
        @cache
        def part_first(): return split.__wrapped__()[::-1]
        {show} whole, part = split(); part -= 1; whole => array([-1,  0,  2,  3])
        {show} part, whole = part_first(); part -= 1; whole => array([-1,  0,  2,  3])
        """,
    "a_value_holds_the_global_generator": """
        @cache
        def drawer(): return np.random.rand
        {show} draw = drawer(); np.random.seed(1); round(draw(), 3) => 0.417
        """,
    "a_logger_is_set_by_the_caller": """
        import logging
        logging.basicConfig(stream=sys.stdout, format="%(message)s")
        log = logging.getLogger("course")
        @cache
        def train(): log.debug("detail")
        + {show} log.setLevel("DEBUG")
        - {show} train()
        + {show} train() => detail
        """,
    "a_cached_function_is_decorated_or_spelled_the_old_way": """
        import functools
        def doubled(function): return functools.wraps(function)(lambda: 2 * function())
        @doubled
        @cache
        def load(): return 1
        @lru_cache(maxsize=None)
        def old(): return 2
        @cache
        def train(): return load() + old()
        {value} train() => 4
        """,
    "a_value_is_too_deep_for_pickle": """
        sys.setrecursionlimit(100_000)
        class Node:
            def __init__(self, parent): self.parent = parent
        @cache
        def chain(): return list(itertools.accumulate(range(30_000), lambda a, _: Node(a)))[-1]
        {value} type(chain()).__name__ => Node
        {show} 1 => 1
        """,
    "an_open_figure_is_changed": """
        import matplotlib.pyplot as plt
        @cache
        def title(): plt.title("T")
        @cache
        def train(): return [1]
        {value} (plt.plot([1]), train(), title(), plt.gca().get_title())[-1] => T
        """,
    "a_spare_normal_draw_is_part_of_the_state": """
        @cache
        def draw(): return round(random.gauss(0, 1), 4), round(np.random.randn(), 4)
        {value} draw() => (0.9417, 1.7641)
        {value} round(random.gauss(0, 1), 4), round(np.random.randn(), 4) => (-1.3966, 0.4002)
        """,
    "a_generator_passed_in_moves_on": """
        @cache
        def draw(rng): return rng.random()
        {show} mine = np.random.default_rng(0)
        {value} draw(mine):.4f => 0.6370
        {value} mine.random():.4f => 0.2698
        """,
}
LOUD_INNER = """
        @cache
        def inner():
            print("inner")
            return round(random.random(), 2)
        @cache
        def outer():
            print("outer")
            return [inner()]
"""
NESTING = {
    "an_inner_call_prints_and_draws_once": r"""
        @cache
        def inner():
            print("inner")
            return round(random.random(), 2)
        @cache
        def outer(n): return [inner()] * n
        {show} outer(1) => inner\n[0.84]
        {show} outer(2) => [0.84, 0.84]
        {show} inner() => 0.84
        {value} random.random():.2f => 0.76
        """,
    "an_inner_call_is_newly_made_before": LOUD_INNER
    + r"""
        + {show} inner() => inner\n0.84
        - {show} outer() => outer\ninner\n[0.84]
        + {show} outer() => outer\n[0.84]
        {value} random.random():.2f => 0.76
        """,
    "an_inner_call_is_no_longer_made_before": LOUD_INNER
    + r"""
        - {show} inner() => inner\n0.84
        - {show} outer() => outer\n[0.84]
        + {show} outer() => outer\ninner\n[0.84]
        {value} random.random():.2f => 0.76
        """,
    "an_inner_call_is_newly_made_after": LOUD_INNER
    + r"""
        {show} outer() => outer\ninner\n[0.84]
        + {show} inner() => 0.84
        {value} random.random():.2f => 0.76
        """,
    "a_silent_inner_call_is_newly_shown": """
        @cache
        def rows(): return [1, 2]
        @cache
        def train(): return sum(rows())
        + {show} rows() => [1, 2]
        {value} train() => 3
        """,
    "the_outer_call_is_edited": """
        @cache
        def rows(): return [1, 2]
        @cache
        - def train(): return sum(rows())
        + def train(): return max(rows())
        - {value} train() => 3
        + {value} train() => 2
        """,
    "the_page_changes_an_inner_value": """
        @cache
        def rows(): return [1, 2]
        @cache
        def train(): return sum(rows())
        + {show} rows().append(4)
        - {value} train() => 3
        + {value} train() => 7
        """,
    "the_outer_call_changes_an_inner_value": """
        @cache
        def rows(): return [1, 2]
        @cache
        def train(): rows().append(4)
        {show} train()
        {value} rows() => [1, 2, 4]
        """,
    "an_inner_call_was_made_under_other_globals": """
        RATE = 1
        @cache
        def rate(): return RATE
        @cache
        def train(): return rate() * 20
        + {show} rate(); RATE = 5
        - {show} RATE = 5
        - {value} train() => 100
        + {value} train() => 20
        """,
    "a_context_surrounds_an_inner_call": """
        @cache
        def third(): return decimal.Decimal(1) / 3
        @cache
        def rough(digits):
            with decimal.localcontext(prec=digits):
                return third()
        - {value} rough(2), third() => (Decimal('0.33'), Decimal('0.33'))
        + {value} rough(4), third() => (Decimal('0.3333'), Decimal('0.3333'))
        ---
        {value} third() => 0.3333333333333333333333333333
        """,
    "recursion_goes_as_deep_as_in_python": """
        @cache
        def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
        {value} fib(400) % 1000 => 675
        {value} fib(800) % 1000 => 725
        + {value} fib(1200) % 1000 => 400
        """,
}
IDENTITY = {
    "every_call_gives_the_same_object": """
        @cache
        def rows(): return [1]
        {show} rows().append(2)
        {value} rows(), rows() is rows() => ([1, 2], True)
        """,
    "a_returned_global_is_that_global": """
        ROWS, TABLE = [1], {"a": [1]}
        @cache
        def rows(): return ROWS
        @cache
        def parts(): return {"part": TABLE["a"]}
        {show} rows().append(2); parts()["part"].append(3)
        {value} ROWS, TABLE => ([1, 2], {'a': [1, 3]})
        """,
    "a_returned_view_shares_its_array": """
        DATA = np.zeros(3, dtype=int)
        @cache
        def head(): return DATA[:2]
        {show} head()[0] = 7
        {value} DATA => [7 0 0]
        """,
    "a_returned_argument_is_that_argument": """
        @dataclasses.dataclass(unsafe_hash=True)
        class Model:
            w: int = 0
        @cache
        def chosen(model): return [model]
        {show} model = Model(); chosen(model)[0].w = 3
        {value} model => Model(w=3)
        """,
    "a_returned_inner_value_is_that_value": """
        @cache
        def rows(): return [1]
        @cache
        def both(): return rows(), 0
        {show} both()[0].append(2)
        {value} rows() => [1, 2]
        """,
    "an_iterator_is_used_up_once": """
        @cache
        def lazy(): return (n for n in range(3))
        @cache
        def listed(): return iter([0, 1, 2])
        {value} next(lazy()), next(listed()) => (0, 0)
        {value} list(lazy()), list(listed()) => ([1, 2], [1, 2])
        """,
    "a_value_that_cannot_be_saved_is_still_cached_in_its_page": """
        import threading
        @cache
        def lock(): return threading.Lock()
        {value} lock().acquire(), lock().locked() => (True, True)
        """,
}
EFFECTS = {
    "an_argument_is_changed": """
        class Model:
            w = 0
        @cache
        def fit(model): model.w = 3
        {show} model = Model(); fit(model); model.w => 3
        """,
    "self_is_changed_and_the_caller_edited": """
        @dataclasses.dataclass(unsafe_hash=True)
        class Model:
            w: float = 0.0
            @cache
            def fit(self): self.w = 3.0
        def fitted():
            model = Model()
            model.fit()
        -     return model.w
        +     return model.w + 0
        {value} fitted() => 3.0
        """,
    "a_global_is_changed": """
        COUNT, SEEN, WEIGHTS = 0, {"rows": []}, np.zeros(2)
        @cache
        def assign():
            global COUNT, NEW
            COUNT = NEW = 1
        @cache
        def append(): SEEN["rows"].append(1)
        @cache
        def fill(): WEIGHTS[1] = 1
        {show} assign(); append(); fill()
        {value} COUNT, NEW, SEEN, WEIGHTS => (1, 1, {'rows': [1]}, array([0., 1.]))
        """,
    "an_assignment_that_changed_nothing_the_first_time": """
        MODE = "train"
        @cache
        def train():
            global MODE
            MODE = "train"
        + {show} MODE = "test"
        {value} train() or MODE => train
        """,
    "a_class_or_a_function_is_changed": """
        class Model:
            made = 0
            def __init__(self): Model.made += 1
        def note(x, seen=[]):
            seen.append(x)
            return len(seen)
        @cache
        def make(): Model()
        @cache
        def noted(): note(1)
        {show} make(); noted(); Model.made, note(2) => (1, 2)
        """,
    "a_closure_is_changed": """
        def counter():
            count = 0
            def step():
                nonlocal count
                count += 1
                return count
            return step
        step = counter()
        @cache
        def train(): return step()
        {value} train(), step() => (1, 2)
        """,
    "a_global_iterator_is_advanced": """
        BATCHES, LAZY = iter([1, 2, 3]), (n for n in [1, 2, 3])
        @cache
        def first(): return next(BATCHES)
        @cache
        def lazily(): return next(LAZY)
        {value} first(), next(BATCHES), lazily(), next(LAZY) => (1, 2, 1, 2)
        """,
    "a_setting_is_changed": """
        import matplotlib, mylib
        @cache
        def digits(): np.set_printoptions(precision=1)
        @cache
        def width(): matplotlib.rcParams["lines.linewidth"] = 9
        @cache
        def variable(): os.environ["MODE"] = "fast"
        @cache
        def library(): mylib.RATE = 7
        @cache
        def precision(): decimal.getcontext().prec = 2
        @cache
        def folder(): os.chdir("lessons")
        {value} digits() or np.array([0.125]) => [0.1]
        {value} width() or matplotlib.rcParams["lines.linewidth"] => 9.0
        {value} variable() or os.environ["MODE"] => fast
        {value} library() or mylib.RATE => 7
        {value} precision() or decimal.Decimal(1) / 3 => 0.33
        {value} folder() or Path.cwd().name => lessons
        """,
    "a_file_is_written": """
        FILE = Path("written.txt")
        @cache
        def save(): FILE.write_bytes(b"trained")
        {show} FILE.write_bytes(b"blank"); save(); FILE.read_bytes() => b'trained'
        {show} FILE.unlink()
        """,
    "a_file_is_appended_to": """
        FILE = Path("appended.txt")
        @cache
        def log():
            with FILE.open("ab") as file:
                file.write(b"+")
        - {show} log(); FILE.read_bytes() => b'+'
        + {show} log(); FILE.read_bytes() => b'++'
        """,
    "a_file_is_removed_and_a_folder_made": """
        FILE, FOLDER = Path("removed.txt"), Path("made")
        @cache
        def remove(): FILE.unlink()
        @cache
        def make(): FOLDER.mkdir()
        {show} FILE.touch(); remove(); make(); FILE.exists(), FOLDER.exists() => (False, True)
        {show} FOLDER.rmdir()
        """,
    "a_failure_is_not_remembered": r"""
        @cache
        def train():
            print("trying")
            raise ValueError(round(random.random(), 2))
        {raises} train() => trying\nValueError: 0.84
        {raises} train() => trying\nValueError: 0.76
        """,
}
INPUTS = {
    "the_caller_sets_a_global": """
        RATE, OPTIONS = 1, {"rate": 1}
        class Config:
            rate = 1
        def set_step(step):
            global STEP
            STEP = step
        @cache
        def a(): return 20 * RATE
        @cache
        def b(): return 20 * OPTIONS["rate"]
        @cache
        def c(): return 20 * Config.rate
        @cache
        def d(): return 20 * STEP
        - {show} set_step(1)
        + {show} set_step(5); RATE = OPTIONS["rate"] = Config.rate = 5
        - {value} a(), b(), c(), d() => (20, 20, 20, 20)
        + {value} a(), b(), c(), d() => (100, 100, 100, 100)
        """,
    "the_caller_sets_what_the_call_does_not_read": """
        RATE, TITLE = 1, "one"
        @cache
        def train(): return 20 * RATE
        + {show} TITLE = "two"
        {value} train() => 20
        """,
    "the_caller_sets_a_librarys_attribute": """
        import mylib
        @cache
        def train(): return 20 * mylib.RATE
        @cache
        def through(): return mylib.scaled(20)
        def run(rate):
            mylib.RATE = rate
            return train(), through()
        - {value} run(1) => (20, 20)
        + {value} run(5) => (100, 100)
        """,
    "the_caller_changes_a_setting_or_a_file": """
        @cache
        def text(): return str(np.array([0.125]))
        @cache
        def mode(): return os.getenv("MODE")
        @cache
        def load(): return Path("input.txt").read_bytes()
        - {show} Path("input.txt").write_bytes(b"1");
        + {show} Path("input.txt").write_bytes(b"2");
        + {show} np.set_printoptions(precision=1); os.environ["MODE"] = "fast"
        - {value} text(), mode(), load() => ('[0.125]', None, b'1')
        + {value} text(), mode(), load() => ('[0.1]', 'fast', b'2')
        """,
    "the_page_replaces_a_helper": """
        def loss(x): return x
        @cache
        def train(): return loss(3)
        + {show} def loss(x): return x * x
        - {value} train() => 3
        + {value} train() => 9
        """,
    "the_page_passes_its_own_functions": """
        @cache
        def apply(function): return function(3)
        - {show} k = 1; scaled = lambda x: x * k
        + {show} k = 2; scaled = lambda x: x * k
        - {value} apply(lambda x: x + 1), apply(lambda x: x + 2), apply(scaled) => (4, 5, 3)
        + {value} apply(lambda x: x + 2), apply(lambda x: x - 1), apply(scaled) => (5, 2, 6)
        """,
    "closures_of_one_function_differ": """
        def trainer(rate):
            @cache
            def train(): return 20 * rate
            return train
        - {value} trainer(1)(), trainer(2)() => (20, 40)
        + {value} trainer(5)(), trainer(1)() => (100, 20)
        """,
    "arguments_are_matched_as_python_matches_them": r"""
        @cache
        def echo(a, b):
            print("ran")
            return a
        - {show} echo(1, 0), echo(1.0, 0), echo(1, b=0) => ran\nran\n(1, 1, 1)
        + {show} echo(1.0, 0), echo(1, 0), echo(1, b=0) => ran\nran\n(1.0, 1.0, 1)
        {raises} echo([], 0) => TypeError: unhashable type: 'list'
        """,
}
CACHE_METHODS = {
    "cache_info_counts_real_calls": """
        @cache
        def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
        @cache
        def outer(): return fib(20)
        {value} outer() => 6765
        + {value} fib.cache_info()[:2] => (18, 21)
        """,
    "cache_clear_makes_a_call_run_again": r"""
        @cache
        def draw():
            print("ran")
            return round(random.random(), 2)
        def afresh():
            draw.cache_clear()
            return draw()
        {show} draw(), draw(), afresh() => ran\nran\n(0.84, 0.84, 0.76)
        """,
    "a_small_cache_forgets": r"""
        @lru_cache(maxsize=1)
        def echo(n):
            print(n)
        {show} echo(1); echo(1); echo(2); echo(1) => 1\n2\n1
        """,
}
HIDDEN_STATE = {
    "a_helper_sorts_a_constant_on_import": """
        from types import SimpleNamespace
        - def split(rows): return rows.sort() or rows[:1], rows[1:]
        + def split(rows): return rows.sort(reverse=True) or rows[:1], rows[1:]
        data, ROWS = SimpleNamespace(split=split), [2, 3, 1]
        TRAIN, TEST = data.split(ROWS)
        - {value} ROWS => [1, 2, 3]
        + {value} ROWS => [3, 2, 1]
        """,
    "models_are_collected_from_locals": """
        - def model_a(): return 1
        + def model_a(): return 2
        MODELS = [each for name, each in list(locals().items()) if name.startswith("model_")]
        - {value} MODELS[0]() => 1
        + {value} MODELS[0]() => 2
        """,
    "a_table_is_renamed": """
        import pandas as pd
        TABLE = pd.DataFrame({"a": [1]})
        @cache
        def long(): return TABLE.melt()
        - {show} TABLE.columns.name = "old"
        + {show} TABLE.columns.name = "new"
        - {value} long().columns[0] => old
        + {value} long().columns[0] => new
        """,
    "a_call_logs_to_a_buffer": """
        import logging
        buffer = io.StringIO()
        logging.getLogger("course").addHandler(logging.StreamHandler(buffer))
        @cache
        def train(): logging.getLogger("course").warning("epoch 1")
        {show} train(); buffer.getvalue().strip() => 'epoch 1'
        """,
}
CASES = PRINTING | GENERATORS | NESTING | IDENTITY | EFFECTS | INPUTS | CACHE_METHODS | HIDDEN_STATE


@pytest.fixture(scope="module")
def builds(tmp_path_factory, chosen):
    site, done = Site(tmp_path_factory.mktemp("cached") / "course"), {}
    variables = installed(site, mylib="RATE = 1\ndef scaled(x): return x * RATE")
    texts = chosen(CASES, "builds")
    for build in ("cold", "second"):
        cases = [Case(name, text, build == "second") for name, text in texts.items()]
        for case in cases:
            case.write(site)
        python = {case.name: case.in_python(site, **variables) for case in cases}
        site.build(**variables)
        done[build] = {c.name: (c.on_pages(site), python[c.name], c.right) for c in cases}
    return done


@pytest.mark.parametrize("build", ["cold", "second"])
@pytest.mark.parametrize("name", CASES)
def test_a_page_shows_what_python_gives(builds, name, build):
    shown, python, right = builds[build][name]
    assert python == right
    assert shown == right


def test_the_cache_is_pythons_own(site):
    code = "import functools\n@functools.cache\ndef train(): return 1"
    site.lesson(code, "`{value} type(train).__name__, functools.lru_cache.__module__`").build()
    assert "('_lru_cache_wrapper', 'functools')" in site.text()
