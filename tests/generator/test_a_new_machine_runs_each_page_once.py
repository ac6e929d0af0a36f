"""What libraries write and ask for themselves runs no page again. The author's settings do."""

import importlib.util
import json
import shutil

import pytest

from tests.oracle import installed

# As real ones do: it writes its settings and a list as it loads, and later a download.
LIBRARY = """
import json, os, subprocess, sys
from pathlib import Path
folder = Path.home() / ".keras"
if not (folder / "keras.json").exists():
    folder.mkdir(exist_ok=True)
    (folder / "keras.json").write_text('{"floatx": "float32", "backend": "tensorflow"}')
    (folder / "fonts.json").write_text(str(os.getpid()))
def floatx(): return SETTINGS.get("floatx", "float32")
SETTINGS = json.loads((folder / "keras.json").read_text() or "{}")
def fit():
    subprocess.run("exit", shell=True)
    (folder / "model.bin").write_text(str(os.getpid()))
    return (folder / "model.bin").read_text() is not None
"""


def at_home(folder):
    folder.mkdir(exist_ok=True)
    return {"HOME": str(folder), "USERPROFILE": str(folder)}


def test_an_empty_home_and_a_new_terminal_run_nothing_again(site, tmp_path):
    variables = installed(site, engine=LIBRARY)
    for name in ("one", "two", "three"):
        site.lesson("import engine", "`{value} engine.fit(), engine.floatx()`", name)
    assert site.build(**variables, **at_home(tmp_path / "first")).count == 3
    assert site.build(**variables, **at_home(tmp_path / "first"), WINDOW_ID="7").count == 0
    assert site.build(**variables, **at_home(tmp_path / "runner")).count == 0
    (tmp_path / "runner/.keras").mkdir()
    (tmp_path / "runner/.keras/keras.json").write_text(json.dumps({"floatx": "float64"}))
    assert site.build(**variables, **at_home(tmp_path / "runner")).count == 3
    assert "float64" in site.text("one")


@pytest.mark.skipif(not importlib.util.find_spec("tensorflow"), reason="needs the course extra")
def test_real_libraries_run_each_page_once(site, tmp_path):
    code = """
        import keras, matplotlib.pyplot as plt
        from sklearn.cluster import KMeans
        def fit(): return plt.plot(KMeans(1).fit([[1], [2]]).labels_)
    """
    for name in ("one", "two"):
        site.lesson(code, "`{output} fit()` `{value} keras.config.floatx()`", name)
    assert site.build(**at_home(home := tmp_path / "home")).count == 2
    assert (home / ".keras/keras.json").exists()
    shutil.rmtree(home)
    assert site.build(**at_home(home), WINDOW_ID="7").count == 0


def test_a_style_in_the_home_folder_counts(site, tmp_path):
    variables = at_home(tmp_path / "home") | {"MPLCONFIGDIR": str(tmp_path / "home/.mpl")}
    site.lesson("import matplotlib", "[`{value} matplotlib.rcParams['font.size']`]")
    site.build(**variables)
    site.write("../home/.mpl/matplotlibrc", "font.size: 33")
    site.build(**variables)
    assert "[33.0]" in site.text()
