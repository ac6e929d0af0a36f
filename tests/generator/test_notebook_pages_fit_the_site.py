"""A notebook's page agrees with directives, MkDocs's settings, translations and freezing."""

from tests.books import Book, code, prose


def holders(book, text):
    return [name for name, held in book.files().items() if text.encode() in held]


def test_a_directive_sees_what_a_removed_cell_above_it_did(tmp_path):
    book = Book(tmp_path)
    removed = [code(f"x = {number}\nprint('SECRET')", "remove-cell") for number in (2, 3)]
    cells = removed[0], prose("It is `{value} x`."), "print('open')", removed[1]
    book.save("lab.ipynb", "x = 1", *cells, prose("Now `{value} x`."))
    book.build()
    assert "It is 2." in book.text("lab") and "Now 3." in book.text("lab")
    assert book.outputs("lab") == ["open"]
    assert not holders(book, "SECRET") and not holders(book, "remove-cell")


def test_no_matched_file_in_the_docs_folder_is_published_as_it_is(tmp_path):
    book = Book(tmp_path, ["en", "ko"], patterns=["*.ipynb", "pair.md"])
    for name in ("shared", "en/pair"):
        book.save(f"docs/{name}.ipynb", prose("From a notebook."), code("'SECRET'", "remove-cell"))
    book.write("docs/en/pair.md", "```{code-cell}\n:tags: [remove-cell]\n'SECRET'\n```")
    book.build()
    assert not holders(book, "SECRET")
    assert "From a notebook." in book.text("shared") and "From a notebook." in book.text("pair")

    book.save("docs/ko/own.ipynb", "1")
    assert "docs/ko/own.ipynb matches `notebooks`" in book.fail()
    (tmp_path / "docs/ko/own.ipynb").rename(tmp_path / "docs/en/index.ipynb")
    assert "would be the same page" in book.fail()


def test_an_excluded_or_draft_notebook_neither_runs_nor_publishes(tmp_path):
    book = Book(tmp_path, exclude_docs="exam.md\nkey.ipynb", draft_docs="next.ipynb")
    book.write("answer.png", "SECRET")
    for name in ("exam", "docs/key", "next"):
        book.save(f"{name}.ipynb", prose("SECRET ![](/answer.png)"), "print(1)")
    assert book.build().count == 0
    assert not holders(book, "SECRET")


def test_nav_keeps_a_file_that_shares_a_notebooks_name(tmp_path):
    book = Book(tmp_path, nav=["index.md", "lab.ipynb", {"Handout": "lab.pdf"}])
    book.save("lab.ipynb", prose("# Lab"))
    book.write("docs/lab.pdf", "%PDF")
    book.build()
    assert book.soup().select('nav a[href="lab.pdf"]')


def test_a_frozen_notebook_can_be_renamed_within_its_folder(tmp_path):
    book = Book(tmp_path)
    book.save("old.ipynb", "6 * 7")
    assert book.run("chilpan", "freeze", "old.ipynb").status == 0
    (tmp_path / "old.ipynb").rename(tmp_path / "new.ipynb")
    (tmp_path / "frozen/old").rename(tmp_path / "frozen/new")
    assert book.build().count == 0
    assert book.outputs("new") == ["42"] and "downloads/new.ipynb" in book.files()

    for folder in (tmp_path, tmp_path / "frozen"):
        (folder / "w2").mkdir()
    (tmp_path / "new.ipynb").rename(tmp_path / "w2/new.ipynb")
    (tmp_path / "frozen/new").rename(tmp_path / "frozen/w2/new")
    assert "this page is frozen, but" in book.fail()


def test_a_translation_does_not_publish_a_withheld_solution_box(tmp_path):
    book = Book(tmp_path, ["en", "ko"], patterns=["/lab.md"])
    book.write("lab.md", "# Lab\n```{solution} one\nSECRET\n```")
    assert book.run("chilpan", "translations", "--start", "ko", "lab.md").status == 0
    book.edit("mkdocs.yml", "solutions: true", "solutions: false")
    assert "docs/ko/lab.md:8: `solutions: false`" in book.fail()


def test_a_chapter_withholds_its_own_solutions_and_releases_none(tmp_path):
    book = Book(tmp_path, patterns=["/*.md"])
    box = "```{solution-start} one\n```\nSECRET why\n```{code-cell}\nprint('SECRET how')\n```\n"
    box += "```{solution-end}\n```"
    marked = "```{code-cell}\nx = 'SECRET'  # SOLUTION\n```"
    book.write("exam.md", f"---\nsolutions: false\n---\n# Exam\n{box}\n{marked}")
    book.write("lab.md", f"---\nsolutions: true\n---\n# Lab\n{box.lower()}\n{marked}")
    book.build()
    assert not holders(book, "SECRET")
    assert "secret why" in book.text("lab") and "secret how" in book.outputs("lab")


def test_a_faulty_quiz_is_named_with_its_cell(tmp_path):
    book = Book(tmp_path)
    book.save("lab.ipynb", prose("# Lab $x$"), prose("<quiz>\nWhich?\n- [ ] None\n</quiz>"))
    assert "lab.ipynb, cell 2: this quiz has no right answer" in book.fail()


def test_a_quiz_in_a_cell_ends_at_its_tag(tmp_path):
    from chilpan.read.quizzes import quizzes_in
    from tests import chapters

    quiz = "<quiz>\nWhich?\n- [x] This\n- [ ] That\n\nBecause.\n</quiz>\n\nOnward.\n\n"
    text = chapters.Book(tmp_path, {"a.ipynb": [quiz * 2]}).chapters["a.ipynb"].text
    assert [(len(each.choices), each.explanation) for _, each in quizzes_in(text)] == [
        (2, "Because.")
    ] * 2


def test_a_chapter_that_says_draft_is_published_in_no_language(tmp_path):
    nav = ["index.md", {"SECRET part": ["w2/exam [1].md"]}, "lab.md"]
    book = Book(tmp_path, ["en", "ko"], patterns=["/w2/*.md", "/lab.md"], nav=nav)
    book.write("w2/exam [1].md", "---\ndraft: true\n---\n# SECRET\n```{code-cell}\n1\n```")
    book.write("docs/ko/w2/exam [1].md", "---\nlesson: w2/exam [1].md\n---\n# SECRET")
    book.write("lab.md", "---\nsolutions: false\n---\n# Lab\n```{solution} one\nWhy\n```")
    assert book.build().count == 0
    assert not holders(book, "SECRET") and not holders(book, "w2/exam")

    book.write("docs/ko/lab.md", '---\nlesson: lab.md\n---\n# 실습\n!!! success "풀이"')
    assert "docs/ko/lab.md:5: `solutions: false`" in book.fail()


def test_a_link_does_not_publish_a_draft_from_a_shared_folder(tmp_path):
    book = Book(tmp_path, share=["ch/"], draft_docs="2.ipynb")
    book.save("ch/1.ipynb", prose("[next](2.ipynb) [data](a.csv)"))
    book.save("ch/2.ipynb", prose("SECRET"))
    book.write("ch/a.csv", "OPEN")
    ran = book.run("mkdocs", "build")
    assert ran.status == 0 and "ch/2.ipynb" in ran.log, ran.log
    assert holders(book, "OPEN") and not holders(book, "SECRET")
