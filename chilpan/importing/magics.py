"""The plain Python that does what one of IPython's magics or shell lines does, where some can."""

import re
import shlex
from collections.abc import Collection
from dataclasses import dataclass

AS_A_PAGE = "to run it as Jupyter does, list the notebook under `notebooks:` instead"
# Commands that only read. Any other would list, fetch or change files in the wrong folder.
_READS = r"\s*(?:echo|cat|head|tail|wc|grep|cut|tr)\b(?:[^|;&<>`$\n]|\$(?!\())*"
_FIELD = re.compile(r"\{(?P<code>[^{}'\"\\]+)\}|\$(?P<name>\w+)|[{}]")
_PYLAB = """\
import matplotlib
import matplotlib.pyplot as plt
import numpy
import numpy as np
from IPython.core.pylabtools import figsize, getfigs
from matplotlib import mlab, pylab, pyplot"""
_TIMEIT = """\
from timeit import Timer as _Timer

_timer = _Timer({code!r}, {setup!r}, globals=globals() | locals())
_loops = {loops}
print(f"{{min(_timer.repeat({runs}, _loops)) / _loops:.3g}} s per loop (best of {runs} runs)")"""
_RUN = """\
import runpy

_names = runpy.run_path({file!r}, {given}run_name="__main__")
globals().update((name, _names[name]) for name in _names if not name.startswith("__"))"""


@dataclass(frozen=True)
class Magic:
    """A statement that only IPython or Colab can run."""

    written: str
    name: str = ""
    argument: str = ""
    body: str = ""
    target: str = ""  # what it assigns to


def equivalent(magic: Magic, variables: Collection[str]) -> str:
    """Nothing if there is none. `variables` are the notebook's, which a magic may expand."""
    assigned, argument = f"{magic.target} = " * bool(magic.target), magic.argument.strip()
    match magic.name:
        case "!" | "sx" if re.fullmatch(rf"{_READS}(?:\|{_READS})*", argument):
            output = f"subprocess.getoutput({_expanded(argument, variables)})"
            call = f"{assigned}{output}.splitlines()" if assigned else f"print({output})"
            return f"import subprocess\n\n{call}"
        case "env" if re.fullmatch(r"\w+", argument):
            return f"import os\n\n{assigned}os.environ[{argument!r}]"
        case _ if assigned:
            return ""
        case "env" | "set_env" if found := re.fullmatch(r"(\w+)(?: *= *| +)(.*)", argument):
            entry, value = f"os.environ[{found[1]!r}]", _expanded(found[2], variables)
            return f"import os\n\n{entry} = {value}\nprint('env: {found[1]}=' + {entry})"
        case "cd" if re.fullmatch(r"""(?:-q +)?["']?[\w.][^{$:\\]*""", argument):
            folder = argument.removeprefix("-q").strip(" '\"")
            return f"import os\n\nos.chdir({folder!r})"
        case "pylab":
            stars = "\nfrom pylab import *\nfrom numpy import *"
            return _PYLAB + stars * ("--no-import-all" not in argument)
        case "timeit":
            return _timing(argument, magic.body)
        case "run" if found := re.fullmatch(
            r"""(-i +)?(["'][^{$]*["']|[\w./][\w./-]*)(?: +#.*)?""", argument
        ):
            file = shlex.split(found[2])[0].removesuffix(".py") + ".py"
            if not file.endswith((".ipynb.py", ".ipy.py")):  # which only IPython can run
                return _RUN.format(file=file, given="init_globals=globals(), " if found[1] else "")
    return ""


def _expanded(text: str, variables: Collection[str]) -> str:
    """As a literal, which is an f-string if `{name}` or `$name` names one of the variables."""

    def field(found: re.Match[str]) -> str:
        code = found["code"] or found["name"] or ""
        if set(re.findall(r"\w+", code)).isdisjoint(variables):
            return found[0].replace("{", "{{").replace("}", "}}")
        return f"{{{code}}}"

    template = _FIELD.sub(field, text)
    return repr(text) if "{" not in template.replace("{{", "") else f"f{template!r}"


def _timing(argument: str, body: str) -> str:
    options = re.match(r"(?:-[nrp] *\d+\s*)*", argument)
    assert options  # as it may match nothing
    given, code = dict(re.findall(r"-(\w) *(\d+)", options[0])), argument[options.end() :]
    if re.search(r"^-[a-z]|^\s*[%!]", f"{code}\n{body}", re.MULTILINE):
        return ""  # another option, or a magic within
    return _TIMEIT.format(
        code=body.rstrip() or code,
        setup=code if body and code else "pass",
        loops=given.get("n", "_timer.autorange()[0]"),
        runs=given.get("r", 7),
    )
