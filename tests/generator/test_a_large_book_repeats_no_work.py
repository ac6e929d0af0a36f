"""What is left undone in a large book, and that nothing goes stale for it."""

import os

import pytest

from chilpan.build import chapters
from chilpan.build.course import read_course
from chilpan.build.layout import LanguageFiles, Layout, find_chapters
from chilpan.build.workspace import Workspace
from chilpan.serve import watch
from tests.books import Book, prose


def layout_of(book, **options):
    root, patterns = book.root, ["*.ipynb"]
    found = find_chapters(root, patterns, root / "site")
    pages = {path.relative_to(root).with_suffix(".md").as_posix(): path for path in found}
    languages = {"en": LanguageFiles(root / "docs", pages)}
    return Layout(
        root, root / "docs", root / "site", languages, chapters=found, notebooks=patterns, **options
    )


def spy(monkeypatch, module, name):
    """The first argument of each call."""
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda a, *b, **c: calls.append(a) or real(a, *b, **c))
    return calls


@pytest.fixture
def book(tmp_path):
    book = Book(tmp_path)
    book.save("first.ipynb", prose("# First\n\n[Next](second.ipynb)"), "1")
    book.save("apart.ipynb", prose("# Apart"), "2")
    return book


def test_a_chapter_that_comes_or_goes_converts_only_those_that_link_to_it(book, monkeypatch):
    converted, workspace = spy(monkeypatch, chapters, "read_chapter"), Workspace(book.root)

    def first_page():
        converted.clear()
        return read_course(layout_of(book), workspace).chapters["first.ipynb"].text

    assert "second.md" not in first_page()
    book.save("second.ipynb", prose("# Second"))
    assert "[Next](second.md)" in first_page()
    assert converted == ["first.ipynb", "second.ipynb"]
    (book.root / "second.ipynb").unlink()
    assert "second.md" not in first_page()
    assert converted == ["first.ipynb"]


@pytest.mark.parametrize("pyodide", ["", "https://example.org/pyodide/"])
def test_variables_are_recorded_only_for_a_site_whose_readers_run_code(book, pyodide):
    course = read_course(layout_of(book, pyodide=pyodide), Workspace(book.root))
    assert [task.records_variables for task in course.tasks] == [bool(pyodide)] * 2


def test_the_watcher_walks_the_project_only_when_a_folder_changes(book, monkeypatch):
    monkeypatch.setattr(watch, "TICK_SECONDS", 3600)
    book.write("data/0.txt", "")
    os.utime(book.root / "data", (0, 0))
    sources = watch.Sources(layout_of(book), book.root / "mkdocs.yml")
    walks = spy(monkeypatch, watch, "walk_folders")
    assert not sources.have_changed()
    assert not walks
    book.save("data/new.ipynb", "3")
    assert sources.have_changed()
    assert walks


def test_the_watcher_finds_a_notebook_that_its_folders_stamp_missed(book, monkeypatch):
    monkeypatch.setattr(watch, "TICK_SECONDS", -1)
    monkeypatch.setattr("chilpan.store.files.stamp", lambda status: (1,))
    sources = watch.Sources(layout_of(book), book.root / "mkdocs.yml")
    book.save("new.ipynb", "3")
    assert sources.have_changed()
