"""Process-wide state that lessons change: random generators, settings, the working folder."""

import contextlib
import os
import random
import sys
from collections.abc import Iterator
from typing import Any

from chilpan.model import digest

_GENERATORS = ("numpy.random", "tensorflow", "torch")
_KERAS_COUNTERS = ("object_name_uids", "global_seed_generator", "global_random_seed")
_seed = 0


def seed(text: str) -> None:
    global _seed
    _seed = int(digest(text)[:7], 16)
    random.seed(_seed)
    for name in _GENERATORS:
        seed_library(name)


def seed_library(name: str) -> None:
    """Also called as a library loads, for a lesson that imports it late."""
    if name in _GENERATORS and (library := sys.modules.get(name)):
        if name == "tensorflow":
            library.random.set_seed(_seed)
        elif name == "torch":
            library.manual_seed(_seed)
        else:
            library.seed(_seed)


def settings() -> dict[str, Any]:
    """What the code that is about to run would inherit from the code before it."""
    found: dict[str, Any] = {"folder": os.getcwd()}
    found |= {f"environ {key}": value for key, value in os.environ.items()}
    if numpy := sys.modules.get("numpy"):
        found["numpy"] = numpy.get_printoptions(), numpy.geterr()
    if keras := sys.modules.get("keras"):
        found["keras"] = keras.config.floatx(), keras.config.epsilon()
    if matplotlib := sys.modules.get("matplotlib"):
        found["rcParams"] = {k: v for k, v in dict.items(matplotlib.rcParams) if k != "backend"}
    return found


@contextlib.contextmanager
def restored() -> Iterator[None]:
    """Whatever the block does to generators and settings, the code after it cannot tell."""
    with contextlib.ExitStack() as undo:
        undo.callback(_set_seed, _seed)
        undo.callback(random.setstate, random.getstate())
        undo.callback(os.chdir, os.getcwd())
        undo.callback(_set_environment, dict(os.environ))
        if numpy := sys.modules.get("numpy"):
            undo.enter_context(numpy.printoptions())
            undo.callback(numpy.seterr, **numpy.geterr())
            undo.callback(numpy.random.set_state, numpy.random.get_state())
        if pandas := sys.modules.get("pandas"):
            options = ("precision", "float_format", "max_rows", "max_columns", "width")
            for option in (f"display.{name}" for name in options):
                undo.callback(pandas.set_option, option, pandas.get_option(option))
        if matplotlib := sys.modules.get("matplotlib"):
            undo.enter_context(matplotlib.rc_context())
        if torch := sys.modules.get("torch"):
            undo.callback(torch.set_rng_state, torch.get_rng_state())
        if eager := sys.modules.get("tensorflow.python.eager.context"):
            context = eager.context()
            undo.callback(vars(context).update, _seed=context._seed, _rng=context._rng)
        if state := sys.modules.get("keras.src.backend.common.global_state"):
            config = sys.modules["keras"].config
            undo.callback(config.set_floatx, config.floatx())
            for name in _KERAS_COUNTERS:  # so that layers are numbered from the start
                undo.callback(state.set_global_attribute, name, state.get_global_attribute(name))
                state.set_global_attribute(name, None)
        yield


def _set_seed(value: int) -> None:
    global _seed
    _seed = value


def _set_environment(variables: dict[str, str]) -> None:
    if dict(os.environ) != variables:
        os.environ.clear()
        os.environ.update(variables)
