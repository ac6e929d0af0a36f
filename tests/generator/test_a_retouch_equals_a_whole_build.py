"""Under `serve`, most edits write only their own pages again, and no reader can tell."""

import socket
import urllib.request

import pytest

from chilpan.translate import words
from tests.sites import ENVIRONMENT, Site

LESSON = '''
from lessons.helper import one

def two():
    """Twice one.

    >>> two()
    2
    """
    return 2 * one()

def plot(title):
    import matplotlib.pyplot as plt
    plt.title(f"{title} A")
'''
HOME = "# Home\n\nProse. [On](z.md#part)\n\n`{source} two`\n\n`{show} two() + 0`\n\nEnd."
LAST = "# Last\n\n## Part\n\n`{exercise} two`\n\n`{output} plot('Line')`"
LABELS = f"""
Line A: 선 A
Line B: 선 B
Test: 시험
Twice one.: 하나의 두 배.
{words.DOWNLOAD}: 받기
{words.GO_HOME}: 집으로
"""
QUIZ = "<quiz>\nWhich?\n- [x] One\n- [ ] Two\n</quiz>"
SLIDER = "`{slider} plot(n) for n in range(3)`"
RETOUCHES = [
    ("docs/en/index.md", "Prose.", "Other **prose**."),  # which leaves the Korean behind
    ("docs/ko/index.md", "End.", f"{QUIZ}\n\nEnd."),
    ("docs/en/index.md", "End.", f"{QUIZ.replace('One', 'Un')}\n\nEnd."),  # Korean takes its keys
    ("docs/en/only.md", "walrus", "seal"),  # a page that Korean borrows
    ("docs/en/z.md", "## Part", "## Piece"),  # an anchor, for a link and the language switch
    ("lessons/helper.py", "# first", "# second"),  # only the notebooks hold it
    ("lessons/lesson.py", "} A", "} B"),
    ("docs/ko/labels.yml", "선 B", "직선 B"),
    ("docs/ko/labels.yml", "두 배", "곱절"),
    ("docs/ko/labels.yml", "받기", "얻기"),
    ("docs/en/z.md", "`{output}", f"{SLIDER}\n\n`{{output}}"),
    ("docs/en/z.md", "range(3)", "range(2)"),  # a file of frames goes
    ("docs/en/index.md", "two() + 0", "two() + None"),  # and so does a notebook
    ("docs/en/index.md", "two() + None", "two() + 0"),
    ("docs/ko/only-ko.md", "고래", "`{source}nothing` $\\frac{1}$"),
]
WHOLE_BUILDS = [
    ("docs/en/z.md", "# Last", "# Final <b>"),
    ("docs/en/z.md", "# Final <b>", "# Last"),
    ("docs/ko/z.md", "# Last", "# 끝"),  # found only after the English pages were served
    ("docs/en/z.md", "lesson: ", "solutions: false\nlesson: "),
    ("docs/ko/labels.yml", "시험", "연습"),  # the site's name
    ("docs/ko/labels.yml", "집으로", "처음으로"),  # on every language's 404 page
    ("docs/style.css", "red", "blue"),
    ("docs/data/labels.yml", "cat", "dog"),  # which is no language's
    ("docs/en/only.md", "status: new", "status: deprecated"),  # shown in the navigation
]
WHOLE, ENDED = "Building documentation...", "chilpan: ran "


@pytest.fixture
def course(tmp_path, monkeypatch):
    options = {"share": ["lessons/"], "pyodide": "http://127.0.0.1/never-asked/", "slides": True}
    site = Site(tmp_path / "course", ["en", "ko"], ["mkdocs-jupyter"], options)
    site.write("lessons/lesson.py", LESSON)
    site.write("lessons/helper.py", "def one(): return 1  # first")
    site.write("docs/ko/labels.yml", LABELS)
    site.write("docs/style.css", "p { color: red }")
    site.write("docs/en/only.md", "status: new\n\n# Only\n\nwalrus")
    site.write("docs/data/labels.yml", "0: cat")
    site.write("docs/ko/only-ko.md", "# 하나\n\n고래")
    for code in ("en", "ko"):
        site.page(f"{code}/index", HOME)
        site.page(f"{code}/z", LAST)
    assert site.run("chilpan", "translations", "--accept").status == 0
    (tmp_path / "served").mkdir()
    monkeypatch.setitem(ENVIRONMENT, "TMPDIR", str(tmp_path / "served"))
    return site


def ask_for_a_whole_build(course):
    """In one step, or MkDocs could see it as two saves."""
    with (course.root / "mkdocs.yml").open("a") as settings:
        settings.write("#\n")


@pytest.mark.parametrize("edits", [RETOUCHES, WHOLE_BUILDS], ids=["retouches", "whole builds"])
def test_after_each_edit_the_served_files_are_those_of_a_whole_build(course, edits):
    def files_after(edit=None):
        builds = server.builds
        course.edit(*edit) if edit else ask_for_a_whole_build(course)
        server.wait_for(lambda: server.builds > builds)
        server.get("ko/")
        (folder,) = (course.root.parent / "served").glob("mkdocs_*/*")
        paths = (path for path in folder.rglob("*") if path.is_file())
        return {str(path.relative_to(folder)): path.read_bytes() for path in paths}

    with course.serving() as server:
        whole = files_after()
        for edit in edits:
            before, whole_builds = whole, server.log.count(WHOLE)
            edited = files_after(edit)
            assert (server.log.count(WHOLE) == whole_builds) == (edit in RETOUCHES), edit
            whole = files_after()
            assert edited != before, edit
            assert {name for name, _ in edited.items() ^ whole.items()} == set(), edit


def test_retouches_add_up_and_still_tell_of_broken_links(course):
    paths = ["", "z/", "only/", "search/search_index.json", "downloads/z.ipynb"]

    def read():
        answers = (urllib.request.urlopen(server.url + f + p) for f in ("", "ko/") for p in paths)
        return [each.read().partition(b"<style>.chilpan-status")[0] for each in answers]

    with course.serving() as server:
        for edit in [*RETOUCHES, ("docs/en/index.md", "End.", "The very end.")]:
            builds = server.builds
            course.edit(*edit)
            server.wait_for(lambda n=builds: server.builds > n)
        assert server.log.count(WHOLE) == 1
        assert "does not contain an anchor '#part'" in server.log.split(ENDED)[-2]
        retouched = read()
        ask_for_a_whole_build(course)
        server.wait_for(lambda: server.log.count(WHOLE) == 2)
        assert read() == retouched


def test_a_file_in_the_navigation_needs_no_whole_build(tmp_path):
    site = Site(tmp_path, nav=["index.md", {"Sheet": "sheet.pdf"}])
    site.write("docs/index.md", "# Home\n\nwalrus")
    site.write("docs/sheet.pdf", "")
    with site.serving() as server:
        site.edit("docs/index.md", "walrus", "seal")
        server.shows("seal")
        assert server.log.count(WHOLE) == 1


def test_what_a_retouch_does_not_repeat_is_told_by_the_next_build(course):
    course.edit("mkdocs.yml", "- lessons/", "- nothing/")
    with course.serving() as server:
        course.edit("docs/en/z.md", "## Part", "Seals.\n\n## Part")
        server.shows("Seals.", "z/")
        assert server.log.count(refusal := "`{exercise} two` does not run in z.md") == 1
    assert refusal in course.run("mkdocs", "build").log


def test_the_language_being_read_comes_first_and_no_request_waits(course):
    """Drawing the Korean figure waits at a gate."""
    gate = socket.create_server(("127.0.0.1", 0))
    code = f"""
        import socket
        import matplotlib.pyplot as plt
        from matplotlib.artist import Artist

        class Gate(Artist):
            def __setstate__(self, state):
                vars(self).update(state)
                if self.get_label() == "Line B":
                    socket.create_connection({gate.getsockname()}).recv(1)

        def plot(title):
            plt.title(title := f"{{title}} A").axes.add_artist(Gate()).set_label(title)
    """
    course.write("lessons/lesson.py", code)
    for language in ("en", "ko"):
        course.page(f"{language}/index", "`{output} plot('Line')`")
        (course.root / f"docs/{language}/z.md").unlink()
    with gate, course.serving() as server:
        assert "선 A" in server.get("ko/") and "Line A" in server.get()
        course.edit("lessons/lesson.py", '} A"', '} B"')
        with gate.accept()[0]:
            assert "Line B" in server.get() and "선 A" in server.get("ko/")
        gate.close()
