"""Matplotlib's backend in a worker: as in a notebook, `show` finishes the open figures."""

from typing import Any

from matplotlib._pylab_helpers import Gcf
from matplotlib.backend_bases import FigureManagerBase
from matplotlib.backends.backend_agg import FigureCanvasAgg

shown: list[Any] = []


class FigureManager(FigureManagerBase):
    def show(self) -> None:
        shown.append(self.canvas.figure)

    @classmethod
    def pyplot_show(cls, *, block: bool | None = None) -> None:
        shown.extend(manager.canvas.figure for _, manager in sorted(Gcf.figs.items()))
        Gcf.destroy_all()


class FigureCanvas(FigureCanvasAgg):
    manager_class = FigureManager


def all_figures() -> list[Any]:
    return [*shown, *(manager.canvas.figure for manager in Gcf.figs.values())]


def take_figures() -> list[Any]:
    FigureManager.pyplot_show()
    figures, shown[:] = shown[:], []
    return figures
