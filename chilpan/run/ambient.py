"""Process-wide state that lessons change: random generators, settings, the working folder."""

import contextlib
import random
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from chilpan.model import digest

Settings = dict[str, Any]


@dataclass(frozen=True)
class _Knobs:
    """How to read a library's settings, and how to write one of them."""

    read: Callable[[Any], Settings]
    write: Callable[[Any, str, Any], object]


def _flat(options: Settings, prefix: str = "") -> Settings:
    flat: Settings = {}
    for name, value in options.items():
        flat |= (
            _flat(value, f"{prefix}{name}.") if isinstance(value, dict) else {prefix + name: value}
        )
    return flat


def _write_process(os: Any, name: str, value: str | None) -> None:
    if name == ".":
        os.chdir(value)
    elif value is None:
        del os.environ[name]
    else:
        os.environ[name] = value


def _write_numpy(numpy: Any, name: str, value: Any) -> None:
    (numpy.seterr if name in numpy.geterr() else numpy.set_printoptions)(**{name: value})


_KNOBS = {
    "os": _Knobs(lambda os: {".": os.getcwd(), **os.environ}, _write_process),
    "decimal": _Knobs(
        lambda decimal: {n: getattr(decimal.getcontext(), n) for n in ("prec", "rounding")},
        lambda decimal, name, value: setattr(decimal.getcontext(), name, value),
    ),
    "numpy": _Knobs(lambda numpy: numpy.get_printoptions() | numpy.geterr(), _write_numpy),
    "pandas": _Knobs(
        lambda pandas: _flat(pandas.options.d),
        lambda pandas, name, value: pandas.set_option(name, value),
    ),
    "matplotlib": _Knobs(
        lambda library: {k: v for k, v in dict.items(library.rcParams) if "backend" not in k},
        lambda library, name, value: library.rcParams.update({name: value}),
    ),
    "sklearn": _Knobs(
        lambda sklearn: sklearn.get_config(),
        lambda sklearn, name, value: sklearn.set_config(**{name: value}),
    ),
    "keras": _Knobs(
        lambda keras: {n: getattr(keras.config, n)() for n in ("floatx", "epsilon")},
        lambda keras, name, value: getattr(keras.config, f"set_{name}")(value),
    ),
}
_KERAS_COUNTERS = ("object_name_uids", "global_seed_generator", "global_random_seed")
_defaults: dict[str, Settings] = {}
_seed = 0


def adopt(name: str) -> None:
    """Called as each module loads, so it makes no difference when a lesson imports a library."""
    library = sys.modules.get(name)
    if library and name == "pandas":
        library.set_option("styler.format.escape", "html")  # text from data stays text
    if library and name in _KNOBS:
        _defaults[name] = _KNOBS[name].read(library)
    _seed_library(name)


def seed(text: str) -> None:
    _set_seed(int(digest(text)[:7], 16))
    for name in ("random", "numpy.random", "tensorflow", "torch"):
        _seed_library(name)


def _set_seed(value: int) -> None:
    global _seed
    _seed = value


def _seed_library(name: str) -> None:
    match name, sys.modules.get(name):
        case _, None:
            pass
        case "random" | "numpy.random", library:
            library.seed(_seed)
        case "tensorflow", library:
            library.random.set_seed(_seed)
        case "torch", library:
            library.manual_seed(_seed)


def settings() -> dict[tuple[str, str], Any]:
    """Those that are not as their library set them."""
    found = {}
    for library, defaults in _defaults.items():
        now = _KNOBS[library].read(sys.modules[library])
        for name in now.keys() | defaults.keys() if library == "os" else defaults:
            if now.get(name) is not defaults.get(name) and repr(now.get(name)) != repr(
                defaults.get(name)
            ):
                found[library, name] = now.get(name)
    return found


@contextlib.contextmanager
def restored() -> Iterator[None]:
    """Whatever the block does to generators and settings, the code after it cannot tell."""
    with contextlib.ExitStack() as undo:
        undo.callback(_restore, settings())
        undo.callback(_set_seed, _seed)
        undo.callback(random.setstate, random.getstate())
        if numpy := sys.modules.get("numpy"):
            undo.callback(numpy.random.set_state, numpy.random.get_state())
        if torch := sys.modules.get("torch"):
            undo.callback(torch.set_rng_state, torch.get_rng_state())
        if eager := sys.modules.get("tensorflow.python.eager.context"):
            context = eager.context()
            undo.callback(vars(context).update, _seed=context._seed, _rng=context._rng)
        if state := sys.modules.get("keras.src.backend.common.global_state"):
            for name in _KERAS_COUNTERS:  # so that layers are numbered from the start
                undo.callback(state.set_global_attribute, name, state.get_global_attribute(name))
                state.set_global_attribute(name, None)
        yield


def _restore(before: dict[tuple[str, str], Any]) -> None:
    now = settings()
    for library, name in now.keys() | before.keys():
        value = before.get((library, name), _defaults[library].get(name))
        if (library, name) not in now or now[library, name] is not value:
            _KNOBS[library].write(sys.modules[library], name, value)
