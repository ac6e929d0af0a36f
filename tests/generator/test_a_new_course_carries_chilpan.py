"""A course's workflow installs Chilpan from the course itself. `.ci/package` runs that workflow."""

import zipfile

import pytest

from tests.sites import REPOSITORY


@pytest.fixture
def wheel(site):
    assert site.run("chilpan", "new", "../new").status == 0
    site.root = site.root.parent / "new"
    [path] = (site.root / "vendor").iterdir()
    return path


def test_the_wheel_installs_a_chilpan_that_writes_the_same_wheel(site, wheel, tmp_path):
    target = tmp_path / "installed"
    ran = site.run("pip", "install", "--no-index", "--no-deps", "--target", target, wheel)
    assert ran.status == 0, ran.log
    ran = site.run("python", "-c", "import chilpan; print(chilpan)", PYTHONPATH=str(target))
    assert "installed" in ran.log
    assert site.run("chilpan", "new", "../again", PYTHONPATH=str(target)).status == 0
    assert (site.root.parent / "again/vendor" / wheel.name).read_bytes() == wheel.read_bytes()


def test_the_wheel_does_not_tell_where_chilpan_came_from(wheel):
    with zipfile.ZipFile(wheel) as archive:
        notes = {name.split("/")[1] for name in archive.namelist() if ".dist-info/" in name}
        contents = b"".join(map(archive.read, archive.namelist()))
    assert notes == {"METADATA", "RECORD", "WHEEL", "entry_points.txt"}
    assert f"{REPOSITORY.as_posix()}/chilpan".encode() not in contents


def test_vendor_replaces_an_older_chilpan_and_nothing_else(site, wheel):
    wheel.rename(wheel.with_name("chilpan-0.0.1-py3-none-any.whl"))
    site.write("vendor/other-1-py3-none-any.whl", "")
    assert site.run("chilpan", "vendor").status == 0
    left = {path.name for path in wheel.parent.iterdir()}
    assert left == {wheel.name, "other-1-py3-none-any.whl"}


def test_new_leaves_an_older_chilpan_alone(site):
    site.write("new/vendor/chilpan-0.0.1-py3-none-any.whl", "")
    ran = site.run("chilpan", "new", "new")
    assert ran.status == 1 and "chilpan-0.0.1" in ran.log
