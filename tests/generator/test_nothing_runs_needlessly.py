"""Changes that must run nothing, each beside one that must."""

import re

import pytest

HEAD = "import os, tempfile\nfrom pathlib import Path\n"
# What `train()` returns, and what else its lesson holds.
LESSONS = {
    "beside": ("(HERE / 'a.csv').read_text()", "HERE = Path(__file__).resolve().parent"),
    "folder": ("(DATA / 'a.csv').read_text()", "DATA = Path(__file__).parent.parent / 'data'"),
    "joined": ("open(os.path.join('data', 'a.csv')).read()", ""),
    "namesake": ("open('data/a.csv').read()", ""),
    "globbed": ("[p.read_text() for p in Path('data').glob('a*.csv')]", ""),
    "template": ("'%d/%d' % (1, 2), '{}/{}'.format(1, 2)", ""),
    "temporary": (
        "round_trip()",
        "def round_trip():\n"
        "    with tempfile.TemporaryDirectory() as folder:\n"
        "        Path(folder, 'b.txt').write_text('1')\n"
        "        return open(os.path.join(folder, 'b.txt')).read(), os.listdir(folder)",
    ),
}


def trained(ran):
    return set(re.findall(r"running a page of lessons\.(\w+)", ran.log))


def test_unrelated_files_and_modules_run_nothing(site):
    for name in ("lessons/a.csv", "lessons/b.csv", "data/a.csv", "data/b.csv", "other/a.csv"):
        site.write(name, "1")
    for name, (result, rest) in LESSONS.items():
        late = "def never_called(): import lessons.unused"
        site.lesson(
            f"{HEAD}{rest}\n{late}\ndef train(): return {result}", "`{value} train()`", name
        )
    site.write("lessons/unused.py", "A = 1")
    assert trained(site.build("--verbose")) == set(LESSONS)
    assert site.build().count == 0
    for name in ("lessons/b.csv", "data/b.csv", "lessons/scratch.txt", "lessons/unused.py"):
        site.write(name, "2")
    assert site.build().count == 0
    site.write("other/a.csv", "2")
    assert not {"namesake", "joined", "globbed"} & trained(site.build("--verbose"))
    site.write("data/a.csv", "2")
    assert trained(site.build("--verbose")) >= {"folder", "joined", "namesake", "globbed"}


@pytest.fixture
def install(site, tmp_path):
    def install(name, version, *requirements):
        folder = tmp_path / "site-packages"
        for old in folder.glob(f"{name}_dist-*"):
            old.rename(folder / f"{name}_dist-{version}.dist-info")
        metadata = [f"Name: {name}-dist", f"Version: {version}"]
        metadata += [f"Requires-Dist: {each}" for each in requirements]
        site.write(f"{folder}/{name}_dist-{version}.dist-info/METADATA", "\n".join(metadata))
        site.write(f"{folder}/{name}_dist-{version}.dist-info/top_level.txt", name)
        site.write(f"{folder}/{name}.py", "")
        return site.build("--verbose", PYTHONPATH=str(folder))

    return install


def test_a_run_depends_on_the_packages_that_it_imports_or_looks_for(site, install):
    requirements = "native-dist>=1", "linter-dist; extra == 'dev'"
    install("engine", 1, *requirements)
    for name, code in {
        "imports": "import engine",
        "late": "import importlib; importlib.import_module('eng' + 'ine')",
        "looks": "import importlib.util; importlib.util.find_spec('option')",
        "asks": "import importlib.metadata; importlib.metadata.version('engine-dist')",
        "plain": "pass",
    }.items():
        site.lesson(f"{HEAD}def train(): {code}", "`{value} train()`", name)
    assert len(trained(install("native", 1))) == 5
    assert install("linter", 1).count == 0
    assert trained(install("engine", 2, *requirements)) == {"imports", "late", "asks"}
    assert trained(install("native", 2)) == {"imports", "late", "asks"}
    assert trained(install("option", 1)) == {"looks"}
