"""Random generators: seeding the global ones, and learning what a call did with each."""

import contextlib
import functools
import importlib
import pickle
import random
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from chilpan.run.job import SEED
from chilpan.worker import keras_state

States = dict[str, bytes]
LIBRARIES_WITH_GENERATORS = ("random", "numpy", "torch", "tensorflow", "keras")


class Generator(NamedTuple):
    """How to read a generator's state, and how to put one back."""

    get: Callable[[], Any]
    put: Callable[[Any], object]

    def state(self) -> bytes:
        return pickle.dumps(self.get())


def as_generator(value: Any) -> Generator | None:
    """For a generator that the lesson made itself, such as `default_rng(0)`."""
    if type(value) is random.Random:
        return Generator(value.getstate, value.setstate)
    if (numpy := sys.modules.get("numpy.random")) and type(value) is numpy.RandomState:
        return Generator(functools.partial(value.get_state, legacy=False), value.set_state)
    if numpy and isinstance(value, numpy.BitGenerator):
        return Generator(lambda: value.state, functools.partial(setattr, value, "state"))
    return None


def global_generator_objects() -> list[Any]:
    """A value may hold one, as a SciPy distribution does."""
    numpy: Any = sys.modules.get("numpy.random")
    return [vars(random)["_inst"], numpy.mtrand._rand if numpy else object()]


@dataclass(frozen=True)
class Draws:
    """The states that a call's result depends on, and those that it leaves behind."""

    needs: dict[str, bytes | None]  # None for a library that was not loaded yet
    leaves: States


@dataclass
class Usage:
    """What has happened to the global generators since a call began."""

    entry: States
    seeded: set[str] = field(default_factory=set)  # before anything was drawn
    read: set[str] = field(default_factory=set)  # before it was seeded

    def draws(self, now: States, own: Mapping[str, Generator], own_entry: States) -> Draws:
        """`own` are the lesson's own generators that the call could reach."""
        entry = self.entry | own_entry
        now = now | {name: generator.state() for name, generator in own.items()}
        leaves = {n: s for n, s in now.items() if n in self.seeded or s != entry.get(n)}
        unwatched = own.keys() | (entry.keys() & keras_state.UNWATCHED)
        needed = (leaves.keys() | self.read | unwatched) - self.seeded
        return Draws({name: entry.get(name) for name in needed}, leaves)


class Generators:
    """The libraries' global random generators, by module name."""

    def __init__(self) -> None:
        self.loaded: dict[str, Generator] = {}
        self._usages: list[Usage] = []

    def adopt(self, name: str, library: Any) -> None:
        """Called once a library has loaded, be that before the lesson or within it."""
        match name:
            case "random":
                library.seed(SEED)
                self._add(name, library.getstate, library.setstate)
                self._listen(name, (library, "seed"), (library, "getstate"))
            case "numpy":
                library = library.random  # which loads lazily
                library.seed(SEED)
                self._add(name, library.get_state, library.set_state)
                self._listen(name, (library, "seed"), (library, "get_state"))
            case "torch":
                library.manual_seed(SEED)
                get, put = library.get_rng_state, library.set_rng_state
                self._add(name, lambda: get().tolist(), lambda s: put(library.ByteTensor(s)))
                self._listen(name, (library, "manual_seed"), (library, "get_rng_state"))
            case "tensorflow":
                library.random.set_seed(SEED)
                eager: Any = sys.modules["tensorflow.python.eager.context"]
                now = eager.context

                def put_back(state: Any) -> None:
                    now()._set_global_seed(state[0])
                    now()._rng.setstate(state[1])

                self._add(name, lambda: (now()._seed, now()._rng.getstate()), put_back)
                self._listen(name, (eager, "set_global_seed"), (eager, "global_seed"))
            case "keras":
                self._add(name, keras_state.get_seed_state, keras_state.put_seed_state)

    def states(self) -> States:
        return {name: generator.state() for name, generator in self.loaded.items()}

    @contextlib.contextmanager
    def watching(self) -> Iterator[Usage]:
        self._usages.append(usage := Usage(self.states()))
        try:
            yield usage
        finally:
            self._usages.pop()

    @contextlib.contextmanager
    def undisturbed(self) -> Iterator[None]:
        """For our own work: unpickling a Keras model draws its first weights anew."""
        before, usages, self._usages = self.states(), self._usages, []
        try:
            with keras_state.names_undisturbed():
                yield
        finally:
            self._usages = usages
            for name, state in before.items() - self.states().items():
                self.loaded[name].put(pickle.loads(state))

    def replay(self, draws: Draws, own: Mapping[str, Generator]) -> None:
        for name in draws.needs:
            self._on_read(name)
        for name, state in draws.leaves.items():
            if name not in own and name not in self.loaded:
                importlib.import_module(name)
            self._on_seed(name)
            (own.get(name) or self.loaded[name]).put(pickle.loads(state))

    def _add(self, name: str, get: Callable[[], Any], put: Callable[[Any], object]) -> None:
        self.loaded[name] = Generator(get, put)

    def _listen(self, name: str, seeder: tuple[Any, str], reader: tuple[Any, str]) -> None:
        """Wrap the library's seeding and state-reading functions, so that their use is noted."""

        def telling(listener: Callable[[str], None], function: Any) -> Any:
            @functools.wraps(function)
            def told(*args: Any, **kwargs: Any) -> Any:
                listener(name)
                return function(*args, **kwargs)

            return told

        setattr(*seeder, telling(self._on_seed, getattr(*seeder)))
        setattr(*reader, telling(self._on_read, getattr(*reader)))

    def _on_seed(self, name: str) -> None:
        for usage in self._usages:
            if name in self.loaded and name not in usage.read | usage.seeded:
                is_unused = self.loaded[name].state() == usage.entry.get(name)
                (usage.seeded if is_unused else usage.read).add(name)

    def _on_read(self, name: str) -> None:
        for usage in self._usages:
            if name in self.loaded and name not in usage.seeded:
                usage.read.add(name)
