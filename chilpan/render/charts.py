"""The scripts that draw a chart, taken from the author's own copy of its library."""

import importlib.util
import json
import re
from functools import lru_cache
from pathlib import Path

from chilpan.model import AuthorError, digest
from chilpan.run.outcomes import PLOTLY, Media


def scripts_for(chart: Media) -> dict[str, bytes]:
    """In loading order. Each is named by its content, so that no browser keeps an old one."""
    if chart.kind == PLOTLY:
        paths = [_folder("plotly") / "package_data/plotly.min.js"]
    else:
        urls = " ".join(json.loads(chart.content)["urls"])
        names = re.findall(r"/(bokeh(?:-[a-z]+)?)-\d", urls)
        paths = [_folder("bokeh") / f"server/static/js/{name}.min.js" for name in names]
    return dict(_named(path, path.stat().st_ctime_ns) for path in paths)


def _folder(package: str) -> Path:
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin is None:
        raise AuthorError(f"a chart needs the scripts of {package}: pip install {package}")
    return Path(spec.origin).parent


@lru_cache(maxsize=8)
def _named(path: Path, changed: int) -> tuple[str, bytes]:
    """`changed` is there for the cache, so that an upgrade under `serve` is seen."""
    code = path.read_bytes()
    return f"{path.name.partition('.')[0]}-{digest(code)[:8]}.js", code
