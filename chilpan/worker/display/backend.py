"""Matplotlib's backend in a worker: as in a notebook, `show` finishes the open figures."""

from matplotlib.backend_bases import FigureManagerBase
from matplotlib.backends.backend_agg import FigureCanvasAgg

from chilpan.worker.display import plots


class FigureManager(FigureManagerBase):
    def show(self) -> None:
        plots.show_later(self.canvas.figure)

    @classmethod
    def pyplot_show(cls, *, block: bool | None = None) -> None:
        plots.show_open()


class FigureCanvas(FigureCanvasAgg):
    manager_class = FigureManager
