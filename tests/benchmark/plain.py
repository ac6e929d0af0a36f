"""One page's expressions in plain Python, with each figure drawn: the course's own cost."""

import doctest
import importlib
import io
import sys
from pathlib import Path

import matplotlib.pyplot as plt

from chilpan.read.page import read_page


def run(code, namespace):
    exec(code, namespace)
    for number in plt.get_fignums():
        for _ in ("en", "ko"):
            plt.figure(number).savefig(io.StringIO(), format="svg")
    plt.close("all")


def main(path):
    page = read_page(path, Path(path).read_text(), ["fenced_code", "admonition"], {})
    module = importlib.import_module(page.lesson)
    namespace = vars(module)
    doctest.testmod(module, optionflags=doctest.ELLIPSIS)
    for directive in (use.directive for use in page.uses):
        if directive.verb == "slider":
            step = directive.step
            for value in eval(step.values, namespace):
                run(step.expression, namespace | {step.name: value})
        elif directive.verb in ("show", "output", "check", "value"):
            run(directive.step.source, namespace)


if __name__ == "__main__":
    plt.rcParams.update({"backend": "agg", "svg.fonttype": "none"})
    main(sys.argv[1])
