"""What Keras keeps for the whole process, and what pickle does not see of its objects."""

import contextlib
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

# Nothing tells when Keras's own generator is reset, so its state is always an input.
UNWATCHED = {"keras"}
_GLOBAL_STATE = "keras.src.backend.common.global_state"


def _globals() -> dict[str, Any]:
    module = sys.modules.get(_GLOBAL_STATE)
    return vars(module.GLOBAL_STATE_TRACKER) if module else {}


def get_seed_state() -> list[int] | None:
    generator = _globals().get("global_seed_generator")
    return generator and generator.state.numpy().tolist()


def put_seed_state(state: list[int] | None) -> None:
    with names_undisturbed():
        generator = state and sys.modules["keras"].random.SeedGenerator(0)
    if generator:
        generator.state.assign(state)
    _globals()["global_seed_generator"] = generator


class Naming(NamedTuple):
    """What a call did to the counts by which Keras names things: `dense`, then `dense_1`."""

    given: dict[str, int]
    needs: Counter[str] | None  # the counts beforehand, if they show in the call's result


def names() -> tuple[object, Counter[str]]:
    """The session, which `clear_session()` replaces, and its counts."""
    module = sys.modules.get(_GLOBAL_STATE)
    return module and module.GLOBAL_STATE_TRACKER, Counter(_globals().get("object_name_uids") or {})


def naming_since(entry: tuple[object, Counter[str]], words_shown: set[str]) -> Naming:
    (session, before), (session_now, after) = entry, names()
    given = {
        kind: after[kind] - before[kind] for kind in after | before if after[kind] != before[kind]
    }
    numbered = ((kind, n) for kind in given for n in range(before[kind], after[kind]))
    shows = any((f"{kind}_{n}" if n else kind) in words_shown for kind, n in numbered)
    return Naming(given, before if shows or session is not session_now else None)


def add_names(given: Mapping[str, int]) -> None:
    counts = names()[1]
    counts.update(given)
    _globals()["object_name_uids"] = defaultdict(int, +counts)


@contextlib.contextmanager
def names_undisturbed() -> Iterator[None]:
    before = names()[1]
    try:
        yield
    finally:
        _globals()["object_name_uids"] = defaultdict(int, before)


def is_keras_object(value: Any) -> bool:
    module = sys.modules.get("keras.src.saving.keras_saveable")
    return module is not None and isinstance(value, module.KerasSaveable)


def state_of(value: Any) -> object:
    """A Keras object's type, settings, weights and optimizer, for a digest.

    Pickle would write an archive, which holds the time of day.
    """
    public = ((k, v) for k, v in vars(value).items() if not k.startswith(("_", "stop_")))
    plain = {name: each for name, each in public if isinstance(each, int | float)}
    weights = [variable.numpy() for variable in value.variables]
    return type(value), repr(value.get_config()), plain, weights, getattr(value, "optimizer", None)


def reduced(model: Any) -> tuple[Any, ...]:
    """How to pickle it. Keras's own way loses the generators within, such as a Dropout's."""
    weights = set(map(id, model.weights))
    states = [None if id(each) in weights else each.numpy() for each in model.variables]
    return _restored, (*model.__reduce__(), states)


def _restored(load: Any, arguments: tuple[Any, ...], states: list[Any]) -> Any:
    model = load(*arguments)
    for variable, state in zip(model.variables, states, strict=True):
        if state is not None:
            variable.assign(state)
    return model


def why_pickle_fails(value: Any) -> str:
    keras = sys.modules["keras"]
    if isinstance(value, keras.metrics.Metric | keras.optimizers.Optimizer):
        return f"pickle loses the state of a Keras {type(value).__name__}"
    if isinstance(value, keras.Model) and value.compiled:
        return "pickle loses state of a compiled model; return an uncompiled one"
    return ""
