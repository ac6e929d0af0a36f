import sys

import pytest

from chilpan.model import AuthorError
from chilpan.read.page import read_page
from chilpan.translate.labels import read_labels
from chilpan.translate.sections import drift, sections

EXTENSIONS = ["toc", "attr_list", "admonition", "fenced_code", "footnotes", "pymdownx.arithmatex"]
LESSON = "---\nlesson: a\n---\n"
ODD_SPACES = ["\u00a0", "\u202f", "\u3000"]


def read(text):
    return read_page("a.md", text, EXTENSIONS, {"pymdownx.arithmatex": {"generic": True}})


def typed(text, space):
    """A · is an odd space where syntax wants a plain one, and a ¬ is one that must stay."""
    return text.replace("·", space).replace("¬", space)


@pytest.mark.parametrize("space", ODD_SPACES)
@pytest.mark.parametrize(
    "text",
    [
        "##·The¬title·{#best}·\n\n## Other·{:·#other·.wide·}",
        "-·a¬b\n    *·[x]·c\n\n1.·d\n\n>·-·e\n\n:·f\n\n[^1]:·g",
        '!!!·note·"A¬title"·\n\n???+·tip\n\n===·"A¬tab"\n\n///·caption·|·A¬title\n///·',
        "10¬kg -¬a¬\n¬indented `a¬{#b}` [a](b){.c}¬d\n\n**a**¬b",
        "```·python\n#¬comment\n-¬a¬{#b}\n```·\n\n-·after",
        "---·\nlesson·:·a·#·why\ntitle:·A¬b¬#1·\nnotebook:·[a,·b¬c·,·'d,¬e']\n---·\n",
        "---\ntags:·\n··-·a¬b\nnote:·|\n  a¬:¬b\n\n  -¬c\n'd:¬e'·:·\"f¬:¬g\"·\n---\n",
    ],
)
def test_an_odd_space_is_a_space_only_where_syntax_wants_one(text, space):
    assert read(typed(text, space)).text == text.replace("·", " ").replace("¬", space)


def test_an_odd_space_loses_no_anchor_and_no_lesson(site):
    site.write("lessons/a.py", "x = 42")
    text = "---\nlesson:·lessons.a\n---\n##·Title·{#best}\n\n-·`{value}·x`¬kg\n"
    site.write("docs/index.md", typed(text, "\u00a0"))
    site.build()
    assert site.article().h2["id"] == "best" and site.article().li.get_text() == "42\u00a0kg"


@pytest.mark.parametrize("space", ODD_SPACES)
def test_odd_spaces_around_the_colon_of_a_label(tmp_path, space):
    text = 'A·: 가\nB:·나¬다\n·\n"C:¬{n}"·:·"¬라 {n}"·\nD¬E:·마\nF:·\n'
    (tmp_path / "labels.yml").write_text(typed(text, space), "utf-8")
    assert read_labels(tmp_path / "labels.yml", "") == {
        "A": "가",
        "B": f"나{space}다",
        f"C:{space}{{n}}": f"{space}라 {{n}}",
        f"D{space}E": "마",
    }


def test_a_verb_that_runs_into_a_name_is_an_error():
    body = "`{value}total()`\n\n```\n`{show}a`\n```\n\nAnd $x = `{value}_y`$."
    with pytest.raises(AuthorError) as raised:
        read(LESSON + body)
    assert str(raised.value).splitlines() == [
        "a.md:4: `{value}total()` needs a space after {value}",
        "a.md:10: `{value}_y` needs a space after {value}",
    ]
    assert not read(body).uses


@pytest.mark.parametrize(
    "code", ["{source}/{file}", "{source}_{year}.csv", "{value}", "{name}s", "` `{value}a` `"]
)
def test_other_code_spans_are_left_alone(code):
    assert not read(f"{LESSON}`{code}`").uses


def test_formulas_know_their_lines():
    page = read("$xy$ a[^1]\n\n[^1]: $z$\n\n$x$\n\n$xy$\n\n$$x$$")
    assert [(f.tex, f.line) for f in page.formulas] == [
        *[("xy", 1), ("z", 3), ("x", 5), ("xy", 7), ("x", 9)]
    ]


def test_work_grows_no_faster_than_the_page():
    """Counts the lines of ours that run, which a busy machine does not change."""

    def lines_run(headings):
        count = 0

        def trace(frame, event, argument):
            nonlocal count
            count += 1
            return trace if frame.f_globals["__name__"].startswith("chilpan") else None

        text = LESSON + "".join(f"## H{n}\n\n" + "`{value} x`\n\n" * 5 for n in range(headings))
        before = sys.gettrace()
        sys.settrace(trace)
        try:
            page = read(text)
            assert not drift(page, page)
        finally:
            sys.settrace(before)
        assert sections(page)[-1].required[-1][1] == text.count("\n") - 1
        return count

    lines_run(1)  # imports the extensions
    assert lines_run(400) < 10.5 * lines_run(40)
