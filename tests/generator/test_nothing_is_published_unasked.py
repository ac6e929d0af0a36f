"""A marker is planted in each private file, and every published byte is searched for it."""

import base64
import io
import json
import re
import zipfile

import pytest

from chilpan.model import AuthorError
from chilpan.render.sharing import refuse_unshared
from tests.kernels import executed, read_notebook, shown
from tests.sites import WINDOWS, Site

MEAN = "def mean(path): return len(open(path).read())\n"
# A lesson, its page, and the files that must be shared for it to offer a notebook.
PAGES = {
    "grades": (MEAN, "`{source} mean` `{output} mean('grades.csv')`", "grades.csv"),
    "unshown": (
        "KEY = 'MARKER-unshown'\ndef size(): return len(KEY)",
        "`{show} size()`",
        "lessons/unshown.py",
    ),
    "helper": ("import config", "`{show} len(config.TOKEN)`", "config.py"),
    "setting": (
        "import os\nos.environ['A'] = 'MARKER-setting'",
        "`{show} 1`",
        "lessons/setting.py",
    ),
    "hidden": (MEAN, "`{source} mean` `{show} mean('open/.env')`", "open/.env"),
    "exercise": (
        'def size():\n """\n >>> size() < len(open("key.csv").read())\n True\n """\n return 1',
        "`{exercise} size`",
        "key.csv",
    ),
    "shown": (
        "import math  # MARKER-comment\ndef two(): return math.sqrt(4)",
        "`{source} two` `{show} two()`",
        "",
    ),
    "value": (MEAN, "`{source} mean` `{value} mean('value.csv')` `{show} 1`", ""),
    "unused": (
        f"{MEAN}KEYS = 'unused.csv'\ndef never():\n    import unused_config",
        "`{source} mean, KEYS, never` `{show} mean('open/a.csv')`",
        "",
    ),
}
PRIVATE = ["grades.csv", "key.csv", "value.csv", "unused.csv", "open/.env", "open/unneeded.csv"]


def markers(site):
    """Those in any published file, or in an archive within one."""
    found = list(site.files().values())
    for packed in re.findall(rb"UEsDB[\w+/=]+", b"".join(found)):
        archive = zipfile.ZipFile(io.BytesIO(base64.b64decode(packed)))
        found += map(archive.read, archive.namelist())
    for exercise in (
        data for name, data in site.files().items() if re.search("/ex(ercis|ampl)es/", name)
    ):
        found += map(base64.b64decode, json.loads(exercise)["files"].values())
    return {name.decode() for name in re.findall(rb"MARKER-([\w./]+)", b"\n".join(found))}


def notebooks(site):
    return {
        name.removeprefix("downloads/")[:-6] for name in site.files() if name.endswith(".ipynb")
    }


def course(root, share):
    site = Site(root, options={"share": share})
    for name in [*PRIVATE, "open/a.csv"]:
        site.write(name, f"MARKER-{name}")
    for name in ("config", "unused_config"):
        site.write(f"{name}.py", f"TOKEN = 'MARKER-{name}'")
    for name, (code, body, _) in PAGES.items():
        site.lesson(code, body, name)
    return site, site.build().log


def test_only_what_is_shown_or_shared_and_needed_is_published(tmp_path):
    site, log = course(tmp_path / "course", ["open/"])
    assert markers(site) == {"open/a.csv"}
    assert notebooks(site) == {name for name, (*_, needs) in PAGES.items() if not needs}
    assert "the notebooks publish open/a.csv\n" in log
    for name, (*_, needs) in PAGES.items():
        lines = re.findall(rf" {name}.md offers no notebook.*add to `share`: \[(.*)\]", log)
        assert lines == [needs] * bool(needs)
    run = executed(read_notebook(site.root / "site/downloads/shown.ipynb"), tmp_path / "empty")
    assert shown(run.cells[-1]) == "2.0"


def test_the_patterns_that_the_log_gives_publish_just_those_files(tmp_path):
    site, _ = course(tmp_path, ["open/", *(needs for *_, needs in PAGES.values() if needs)])
    assert notebooks(site) == set(PAGES)
    asked_for = {"grades.csv", "unshown", "config", "setting", "open/.env", "key.csv"}
    assert markers(site) == {"open/a.csv", *asked_for}


def test_by_default_no_file_is_published(site):
    site.write("grades.csv", "MARKER-grades")
    site.lesson(MEAN, "`{source} mean` `{output} mean('grades.csv')`").build()
    assert not markers(site) and not site.article().select("a[download]")


def test_a_refusal_holds_in_every_language_and_through_a_shared_call(tmp_path):
    site = Site(tmp_path, ["en", "ko"], options={"share": ["*"]})
    site.write("grades.csv", "MARKER-grades")
    site.write(
        "lessons/lesson.py", f"import functools\n{MEAN}@functools.cache\ndef one(): return 1"
    )
    for code in ("en", "ko"):
        site.page(f"{code}/a", "`{show} mean('grades.csv'), one()`")
        site.page(f"{code}/b", "`{show} one()`")
    site.edit("docs/en/a.md", "lesson:", "notebook: false\nlesson:")
    site.build()
    assert not markers(site) and notebooks(site) == {"b", "ko/downloads/b"}


def test_a_pages_own_list_shares_its_files(site):
    site.write("data/a.csv", "MARKER-a")
    site.lesson(MEAN, "`{show} mean('data/a.csv')`")
    site.edit("docs/index.md", "lesson:", "notebook: [data/*.csv, lessons/lesson.py]\nlesson:")
    site.build()
    assert markers(site) == {"a"}


def test_a_file_outside_the_project_is_never_published(tmp_path):
    site = Site(tmp_path / "course", options={"share": ["*"]})
    site.write("../private/grades.csv", "MARKER-grades")
    site.lesson(MEAN, "`{show} mean('../private/grades.csv')`", "relative")
    site.lesson(MEAN, f"`{{show}} mean({str(tmp_path / 'private/grades.csv')!r})`", "absolute")
    assert site.build().log.count("lies outside the project") == 2
    assert not markers(site) and not notebooks(site)


@pytest.mark.skipif(WINDOWS, reason="making a link needs special rights there")
def test_a_link_is_judged_by_its_target(tmp_path):
    site = Site(tmp_path / "course", options={"share": ["data/", "lessons/", "open/"]})
    (site.root / "data").mkdir()
    for name, target in {"far": "../far", "near": "private", "fine": "open"}.items():
        site.write(f"{target}/a.csv", f"MARKER-{name}")
        (site.root / "data" / name).symlink_to(site.root / target)
        site.lesson(MEAN, f"`{{show}} mean('data/{name}/a.csv')`", name)
    site.page("listed", "`{show} 1`", "fine")
    site.edit("docs/listed.md", "lesson:", "notebook: [data/far/*.csv]\nlesson:")
    assert "[private/a.csv]" in site.build().log
    assert markers(site) == notebooks(site) == {"fine"}


@pytest.mark.parametrize("folder, pattern", [(".data/", ".data/*.csv"), ("", "/*.csv")])
def test_the_pattern_for_many_files_shares_them(tmp_path, folder, pattern):
    files = [f"{folder}{number}.csv" for number in range(6)]
    with pytest.raises(AuthorError, match=re.escape(f"[{pattern}]")):
        refuse_unshared(files, set(), [], tmp_path)
    refuse_unshared(files, set(), [pattern], tmp_path)


def test_no_kind_of_output_tells_where_the_project_lies(tmp_path):
    site = Site(tmp_path / "MARKER-folder", ["en", "ko"], options={"share": ["lessons/"]})
    site.write(
        "lessons/lesson.py",
        """
        import os
        import matplotlib.pyplot as plt
        from IPython.display import Image, Latex, Markdown
        FILE = os.path.abspath("a.csv")
        """,
    )
    site.write("docs/ko/labels.yml", "From a.csv: a.csv의 값")
    shown = ["plt.title(f'From {FILE}')", "Markdown(FILE)", "Latex(FILE)"]
    shown += ["Image(b'GIF89a', format='gif', alt=FILE)"]
    site.page("en/index", "\n\n".join(f"`{{show}} {code}`" for code in shown))
    site.build()
    assert notebooks(site) and not markers(site)
    for language, title in [("", "From a.csv"), ("ko", "a.csv의 값")]:
        figure = site.article(language).select_one(".chilpan-figure svg")
        assert title in figure.get_text() and title in figure["aria-label"]
