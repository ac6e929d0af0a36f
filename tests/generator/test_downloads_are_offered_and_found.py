"""Odd names and look-alike syntax cost a page neither its build nor its notebook."""

import os
import sys
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from chilpan.read.page import includes_files
from tests.sites import Site


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("odd"), options={"share": ["data/", "lessons/"]})
    site.write("lessons/lesson.py", "import glob")
    site.page("Lab #1", '`"{!r} {!s}".format(x, y)` and $-8<-3$\n\n`{show} 1`')
    if sys.platform == "linux":  # no other system stores such a name
        site.write(os.fsdecode("data/성적.csv".encode("cp949")), "1")
        site.page("bytes", "`{show} open(*glob.glob('data/*')).read()`")
    site.lesson("def never():\n    import keras", "`{show} 1`", "default")
    choice = "import os\nos.environ['KERAS_BACKEND'] = 'jax'\ndef never():\n    import keras"
    site.lesson(choice, "`{show} 1`", "chosen")
    return site, site.build().log


def test_the_link_leads_to_the_download(course):
    site, _ = course
    link = urljoin("/Lab%20%231/", site.article("Lab #1").select_one("a[download]")["href"])
    assert unquote(urlsplit(link).path)[1:] in site.files()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux stores such a name")
def test_a_name_that_is_not_utf8_is_pointed_out(course):
    assert "bytes.md offers no notebook: it needs data/" in course[1]
    assert "whose name is not UTF-8" in course[1]


@pytest.mark.parametrize(
    ("page", "line"), [("default", "keras tensorflow"), ("chosen", "jax keras")]
)
def test_keras_is_installed_with_its_backend(course, page, line):
    assert f"pip install {line}".encode() in course[0].files()[f"downloads/{page}.ipynb"]


@pytest.mark.parametrize(
    "text", ['a\n  --8<-- "b.md"', "-8<-\nb.md\n-8<-", "a {! b.md !}", "{!b.md!lines=1 3-4}"]
)
def test_a_real_include_is_known(text):
    assert includes_files(text)
