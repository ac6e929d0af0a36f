"""Library settings that the lesson has changed, and that a kept call could notice."""

import copy
import sys
from collections.abc import Callable, Collection
from typing import Any

from chilpan.store.files import is_installed

Settings = dict[str, Any]
_CONTAINERS = (list, dict, set)


def _flat(options: Settings, prefix: str = "") -> Settings:
    flat: Settings = {}
    for name, value in options.items():
        is_group = isinstance(value, dict)
        flat |= _flat(value, f"{prefix}{name}.") if is_group else {prefix + name: value}
    return flat


def _loggers(logging: Any) -> list[Any]:
    """The root logger and the lesson's own. A library sets its own up as it pleases."""
    found = []
    for name, logger in [("", logging.root), *sorted(logging.root.manager.loggerDict.items())]:
        is_librarys = is_installed(
            getattr(sys.modules.get(name.split(".")[0]), "__file__", "") or ""
        )
        if (
            not is_librarys
            and isinstance(logger, logging.Logger)
            and (logger.level or logger.handlers)
        ):
            handlers = [
                (type(h), h.level, getattr(h.formatter, "_fmt", "")) for h in logger.handlers
            ]
            found.append((name, logger.level, handlers))
    return found


_READERS: dict[str, Callable[[Any], Settings]] = {
    "os": lambda os: {"folder": os.getcwd()},
    "warnings": lambda library: {"errors": [repr(f) for f in library.filters if f[0] == "error"]},
    "logging": lambda logging: {"loggers": _loggers(logging), "off": logging.root.manager.disable},
    "decimal": lambda decimal: {n: getattr(decimal.getcontext(), n) for n in ("prec", "rounding")},
    "numpy": lambda numpy: numpy.get_printoptions() | numpy.geterr(),
    "pandas": lambda pandas: _flat(pandas.options.d),
    "matplotlib": lambda mpl: {k: v for k, v in dict.items(mpl.rcParams) if "backend" not in k},
    "sklearn": lambda sklearn: sklearn.get_config(),
    "keras": lambda keras: {
        n: str(getattr(keras.config, n)()) for n in ("floatx", "epsilon", "dtype_policy")
    },
    "tensorflow": lambda tf: {"eager": tf.config.functions_run_eagerly()},
    "torch": lambda torch: {"dtype": torch.get_default_dtype(), "grad": torch.is_grad_enabled()},
}


class LibrarySettings:
    """Known libraries' options, and the public attributes of those that the lesson imports."""

    def __init__(self, imported: Collection[str]) -> None:
        self._imported, self.libraries = imported, {*_READERS, *imported}
        self._defaults: dict[str, Settings] = {}

    def adopt(self, name: str, library: Any) -> None:
        """Called once a library has loaded."""
        if name in self.libraries and library:
            self._defaults[name] = {
                key: copy.copy(value) if type(value) in _CONTAINERS else value
                for key, value in self._read(name).items()
            }

    def changed(self) -> Settings:
        return {
            f"{library}'s {name}": value
            for library, defaults in self._defaults.items()
            for name, value in self._read(library).items()
            # A new attribute that is no plain value is one that the library has loaded lazily.
            if (name in defaults or isinstance(value, int | float | str))
            and value is not defaults.get(name)
            and repr(value) != repr(defaults.get(name))
        }

    def _read(self, name: str) -> Settings:
        library = sys.modules.get(name)
        attributes = getattr(library, "__dict__", {}) if name in self._imported else {}
        public = {key: value for key, value in attributes.items() if key[0] != "_"}
        return public | (_READERS[name](library) if name in _READERS else {})
