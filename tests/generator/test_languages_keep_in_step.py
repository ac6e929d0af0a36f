import shutil
import subprocess

import pytest
import yaml

from chilpan.model import AuthorError
from chilpan.read.marks import FILLED
from chilpan.read.page import read_page
from chilpan.run.pool import cores
from chilpan.translate import words
from chilpan.translate.korean import choose_particles
from chilpan.translate.labels import Labels, read_labels
from chilpan.translate.record import accepted, compare, read_record, record_text
from chilpan.translate.sections import drift
from tests.sites import REPOSITORY, WINDOWS, Site

EN = "# Title\n\nFirst words\nwrapped.\n\n## Cost\n\nSecond words.\n\n## End\n\nLast words.\n"
KO = "# 제목\n\n첫 문장입니다.\n\n## 비용\n\n둘째 문장입니다.\n\n## 끝\n\n끝 문장입니다.\n"


@pytest.mark.parametrize(
    "written, read",
    [
        ("0.94|(으)로", "0.94로"),
        ("0.96|(으)로", "0.96으로"),
        ("0.97|(으)로", "0.97로"),
        ("10|이(가)", "10이"),
        ("2|이(가)", "2가"),
        ("1,000|을(를)", "1,000을"),
        ("1,000,000,000,000|은(는)", "1,000,000,000,000는"),
        ("96%|와(과)", "96%와"),
        ("96|%은(는)", "96%는"),
        ("3|개이(가)", "3개가"),
        ("5|cm(으)로", "5cm로"),
        ("1e-08|(으)로", "1e-08로"),
        ("nan|이(가)", "nan이"),
        ("inf|이(가)", "inf가"),
        ("Adam|은(는)", "Adam은"),
        ("SGD|은(는)", "SGD는"),
        ("model|(으)로", "model로"),
        ("(4, 3)|을(를)", "(4, 3)을"),
        ("악성|와(과)", "악성과"),
        ("<b>3|</b>을(를)", "<b>3</b>을"),
        ("3| 그 값이(가)", "3 그 값이(가)"),
    ],
)
def test_particles_follow_the_reading(written, read):
    assert choose_particles(written.replace("|", FILLED)) == read


def test_holes_take_numbers_and_known_text_and_an_exact_entry_wins():
    labels = Labels(
        {"Missed {n} of {all}": "{all} 중 {n}", "Missed 0 of 9": "없음", "cat": "고양이"}
    )
    texts = ["Missed 3 of 1,200", "Missed 0 of 9", "Missed cat of -1.5%", "Missed dog of 2", "0.5"]
    found = [(labels.translate(text) or "?").replace(FILLED, "") for text in texts]
    assert found == ["1,200 중 3", "없음", "-1.5% 중 고양이", "?", "0.5"]


@pytest.mark.parametrize(
    "text, error",
    [
        ("a: b\nc: d\na: e", "labels.yml:3: 'a' repeats line 1"),
        ("a: b\n{n} of: [x", "labels.yml:"),
        ("a: b\nc: [d]", "labels.yml:2: both sides must be text"),
        ('"a {n}": "{m}"', "labels.yml:1: {m} is no hole"),
        ("- a", "labels.yml:1: expected"),
    ],
)
def test_broken_labels_name_their_line(tmp_path, text, error):
    (tmp_path / "labels.yml").write_text(text, "utf-8")
    with pytest.raises(AuthorError) as raised:
        read_labels(tmp_path / "labels.yml", "labels.yml")
    assert str(raised.value).startswith(error)


def test_labels_are_always_text(tmp_path):
    (tmp_path / "labels.yml").write_bytes("\ufeffTrue: 실제\r\nNo: 1.0\r\n".encode())
    assert read_labels(tmp_path / "labels.yml", "") == {"True": "실제", "No": "1.0"}


def test_figures_and_navigation_are_translated_with_no_training(tmp_path):
    site = Site(tmp_path, languages=["en", "ko", "de"], nav=[{"Part": [{"Start": "index.md"}]}])
    site.write(
        "lessons/lesson.py",
        """
        import matplotlib.pyplot as plt
        def plot():
            print("ran", file=open("runs.log", "a"))
            _, axes = plt.subplots()
            axes.bar(["cat", "dog"], [1, 2], label="Count")
            axes.yaxis.set_major_formatter(lambda y, _: f"{y:g} pets")
            axes.annotate("Most", (1, 2))
            axes.set(title="Missed 3 of 10", xlabel="Kind")
            axes.legend()
        """,
    )
    for code in ("en", "ko", "de"):
        site.page(f"{code}/index", "`{output} plot()`")
    site.run("chilpan", "translations", "--accept")
    listed = site.run("chilpan", "translations")
    korean, german = listed.log.split("# Missing from docs/")[1:]
    missing = yaml.safe_load(korean.partition("\n")[2])
    assert listed.status == 1 and '"Solution": ""' in german
    assert set(missing) == {
        *("Test", "Part", "Start", "cat", "dog", "Count", "Most", "Kind"),
        *("{n} pets", "Missed {n} of {n2}"),
    }
    labels = dict.fromkeys(missing, "한글") | {"Missed {n} of {n2}": "{n2} 중 {n}을(를) 놓침"}
    site.write("docs/ko/labels.yml", yaml.dump(labels, allow_unicode=True))
    site.build()
    korean = site.soup("ko")
    assert {text.get_text() for text in korean.select("svg text")} == {"한글", "10 중 3을 놓침"}
    assert set(korean.select_one(".md-nav--primary").get_text().split()) == {"한글"}
    assert (
        "Missed 3 of 10" in site.text() and (site.root / "runs.log").read_text("utf-8") == "ran\n"
    )
    assert not [name for name in site.files() if name.endswith(".yml")]


def test_lessons_share_a_process_for_redrawing_unless_a_figure_holds_their_code(bilingual):
    code = """
        import functools
        import matplotlib.pyplot as plt
        @functools.lru_cache
        def tick(*_): return "Cats"
        def plot():
            plt.title("Part {number}")
            plt.gca().xaxis.set_major_formatter({formatter})
        """
    formatters = [*["'Cats'"] * (cores() + 1), "tick"]
    for number, formatter in enumerate(formatters):
        bilingual.write(f"lessons/l{number}.py", code.format(number=number, formatter=formatter))
        bilingual.page(f"en/{number:03}", "`{output} plot()`", f"l{number}")
    bilingual.write("docs/ko/labels.yml", '"Part {n}": "{n}부"\nCats: 고양이')
    assert bilingual.build().count == len(formatters) + cores() + 1
    for number in range(len(formatters)):
        texts = {
            text.get_text() for text in bilingual.article(f"ko/{number:03}").select("svg text")
        }
        assert {f"{number}부", "고양이"} <= texts
    assert bilingual.build().count == 0


@pytest.mark.parametrize(
    "korean, lines",
    [
        ("# 가\n\n`{value} b` `{value} a`\n\n## 나\n\n$$\nx +  y\n$$", None),
        ("# 가\n\n`{value} a` `{value} c`\n\n## 나\n\n$$x+y$$", ("en.md:3", "ko.md:3")),
        ("# 가\n\n`{value} a`\n\n## 나\n\n`{value} b`\n\n$$x+y$$", ("en.md:3", "ko.md:1")),
        ("# 가\n\n`{value} a` `{value} b`\n\n## 나\n\n\n$$x-y$$", ("en.md:7", "ko.md:8")),
        ("# 가\n\n```\n## code\n```\n\n### 나", ("en.md:5", "ko.md:7")),
    ],
)
def test_drift_names_both_files_and_lines(korean, lines):
    english = "# A\n\n`{value} a` `{value} b`\n\n## B\n\n$$x+y$$"
    extensions = (
        ["toc", "fenced_code", "pymdownx.arithmatex"],
        {"pymdownx.arithmatex": {"generic": True}},
    )
    problems = drift(
        read_page("en.md", english, *extensions), read_page("ko.md", korean, *extensions)
    )
    assert all(line in str(problems[0]) for line in lines) if lines else not problems


@pytest.fixture
def paired(bilingual):
    bilingual.write("docs/en/index.md", EN)
    bilingual.write("docs/ko/index.md", KO)
    bilingual.write("docs/ko/labels.yml", "Test: 시험")
    bilingual.check = lambda *arguments: bilingual.run("chilpan", "translations", *arguments)
    assert bilingual.check("--accept", "index.md").status == 0
    return bilingual


def test_drift_fails_only_a_strict_build(paired):
    paired.edit("docs/ko/index.md", "## 끝", "### 끝")
    assert "docs/ko/index.md:9" in paired.fail("--strict")
    assert paired.run("mkdocs", "build").status == 0


@pytest.mark.parametrize(
    "ahead, edit, behind, section, link",
    [("en", ("Second", "New"), "ko", "비용", "../"), ("ko", ("둘째", "새"), "", "Cost", "ko/")],
)
def test_either_language_may_lead(paired, ahead, edit, behind, section, link):
    paired.edit("docs/en/index.md", "words\nwrapped", "words wrapped")
    assert paired.check().status == 0
    paired.edit(f"docs/{ahead}/index.md", *edit)
    listed = paired.check()
    assert (
        listed.status == 1 and f"section '{section}' is behind docs/{ahead}/index.md" in listed.log
    )
    paired.build()
    assert paired.article(behind).select_one(".chilpan-notice a")["href"] == link
    assert not paired.article("" if behind else "ko").select(".chilpan-notice")
    paired.check("--accept", f"docs/{ahead}/index.md")
    assert paired.check().status == 0


def test_editing_both_tells_every_reader_until_the_page_is_accepted(paired):
    paired.edit("docs/en/index.md", "Second words.", "Second words. One more sentence.")
    paired.edit("docs/ko/index.md", "둘째", "두 번째")
    assert paired.check().status == 1
    assert "not tracked" not in paired.build().log
    english, korean = (paired.article(url).select_one(".chilpan-notice") for url in ("", "ko"))
    assert "may differ" in english.get_text() and english.a["href"] == "ko/"
    assert "다를 수 있습니다" in korean.get_text() and korean.a["href"] == "../"
    paired.check("--accept")
    paired.build()
    assert not any(paired.article(url).select(".chilpan-notice") for url in ("", "ko"))


def test_the_build_names_pages_that_were_never_accepted(paired):
    paired.write("docs/en/new.md", EN)
    paired.write("docs/ko/new.md", KO)
    log = paired.build().log
    assert "not tracked for new.md;" in log and "chilpan translations --accept" in log
    assert not any(paired.article(url).select(".chilpan-notice") for url in ("new", "ko/new"))


def versions(**texts):
    """Each letter is a section, and a capital is that section after an edit."""
    return {
        code: read_page(
            code, "".join(f"# {each.lower()}\n{code} {each}\n" for each in text), ["toc"], {}
        )
        for code, text in texts.items()
    }


def notices(rows, **texts):
    found = compare(versions(**texts), rows)
    told = {code: found.notice(code) for code in texts}
    assert bool(found.problems) == (any(told.values()) or not found.is_tracked)
    return {code: (notice.message, notice.language) for code, notice in told.items() if notice}


EDITS = ["aBc", "abcd", "dabc", "ac", "ab", "acb", "abbc", "ABC", ""]


@pytest.mark.parametrize("english", EDITS)
def test_readers_are_told_through_any_further_edits(english):
    rows = accepted(versions(en="abc", ko="abc"), {})
    assert notices(rows, en=english, ko="abc") == {"ko": (words.BEHIND, "en")}
    for korean in EDITS:
        assert notices(rows, en=english, ko=korean) == {
            "en": (words.MAY_DIFFER, "ko"),
            "ko": (words.MAY_DIFFER, "en"),
        }
    assert not notices(accepted(versions(en=english, ko=english), rows), en=english, ko=english)


def test_a_new_language_does_not_silence_the_others():
    rows = accepted(versions(en="ab", ko="ab"), {})
    assert not compare(versions(en="ab", ko="ab", de="ab"), rows).is_tracked
    assert notices(rows, en="aB", ko="ab", de="ab") == {"ko": (words.BEHIND, "en")}


def test_a_page_with_no_prose_can_be_accepted():
    assert compare(versions(en="", ko=""), accepted(versions(en="", ko=""), {})).is_tracked


def test_accepting_keeps_the_rows_of_pages_that_are_away(paired):
    record = paired.root / "docs/translations.yml"
    before = record.read_text("utf-8")
    (paired.root / "docs/ko/index.md").unlink()
    assert paired.check("--accept").status == 0 and record.read_text("utf-8") == before
    paired.write("docs/en/new.md", EN)
    paired.write("docs/ko/new.md", KO)
    assert paired.check("--accept").status == 0 and record.read_text("utf-8").startswith(before)


@pytest.mark.parametrize(
    "edits, named",
    [
        (["abc"], ""),
        (["aBc"], "b"),
        (["aBc", "aBc", "aBC"], "bc"),
        (["abcd"], "d"),
        (["ac"], "b"),
        (["bca"], "a"),
    ],
)
def test_a_language_that_was_away_is_behind_only_where_the_others_changed(tmp_path, edits, named):
    rows = first = accepted(versions(en="abc", ko="abc", de="abc"), {})
    for text in edits:
        record = record_text({"a.md": accepted(versions(en=text, ko=text), rows)})
        (tmp_path / "record").write_text(record, "utf-8")
        rows = read_record(tmp_path / "record", "")["a.md"]
        assert not notices(rows, en=text, ko=text)
    assert all(row["de"] in record for row in first.values())
    problems = compare(versions(en=text, ko=text, de="abc"), rows).problems
    assert {problem.message.split("'")[1] for problem in problems} == set(named)
    assert notices(rows, en=text, ko=text, de="abc") == (
        {"de": (words.BEHIND, "en")} if named else {}
    )
    assert notices(rows, en=text, ko=text, de="Abc")["en"][0] == (
        words.MAY_DIFFER if named else words.BEHIND
    )
    # German catches up while Korean is away, which leaves nothing old in the record.
    everyone = accepted(versions(en=text, ko=text, de=text), {})
    assert accepted(versions(en=text, de=text), rows) == everyone


def test_records_of_neighbouring_sections_merge(paired, tmp_path):
    record = paired.root / "docs/translations.yml"
    shutil.copy(record, tmp_path / "base")
    paired.edit("docs/en/index.md", "Second", "New")
    paired.check("--accept")
    shutil.copy(record, tmp_path / "theirs")
    paired.write("docs/en/index.md", EN.replace("Last", "Final"))
    paired.check("--accept")
    subprocess.run(
        ["git", "merge-file", record, tmp_path / "base", tmp_path / "theirs"], check=True
    )
    paired.edit("docs/en/index.md", "Second", "New")
    assert paired.check().status == 0


def test_a_record_of_format_1_opens(paired):
    shutil.copy(
        REPOSITORY / "tests/generator/record-format-1.yml", paired.root / "docs/translations.yml"
    )
    assert len(read_record(paired.root / "docs/translations.yml", "")["index.md"]) == 3
    assert paired.check().status == 0


@pytest.mark.parametrize("text, line", [("format: 2\n", 1), ("format: 1\n\nindex.md#a: what\n", 3)])
def test_a_broken_record_is_named_and_never_overwritten(paired, text, line):
    paired.write("docs/translations.yml", text)
    ran = paired.check("--accept")
    assert ran.status == 1 and f"docs/translations.yml:{line}:" in ran.log
    assert (paired.root / "docs/translations.yml").read_text("utf-8") == text


def test_a_missing_page_is_shown_in_the_other_language(paired):
    paired.write("docs/ko/only.md", "# 여기만\n\n![그림](a.png)")
    paired.write("docs/ko/a.png", "")
    assert "docs/en/only.md: missing" in paired.check().log
    paired.build()
    assert "not been translated" in paired.article("only").select_one(".chilpan-notice").get_text()
    assert paired.article("only").select_one("div[lang=ko] h1")["id"] == "여기만"
    assert "a.png" in paired.files() and b"only/" not in paired.files()["search/search_index.json"]
    assert [link["hreflang"] for link in paired.soup("only").select("link[hreflang]")] == ["ko"]


def test_korean_is_listed_through_a_western_pipe(paired):
    paired.write("docs/ko/첫 장.md", "# 제목")
    western = {"PYTHONIOENCODING": "" if WINDOWS else "cp1252"}
    assert "docs/en/첫 장.md: missing" in paired.run("chilpan", "translations", **western).log
    refused = paired.run("chilpan", "translations", "--accept", "없음", **western)
    assert "없음 is no page" in refused.log


def test_hangul_stands_beside_a_formula_in_a_figure(bilingual):
    code = "import matplotlib.pyplot as plt"
    bilingual.write("lessons/lesson.py", code)
    bilingual.write("docs/ko/labels.yml", "Weight $w_{1}$: 가중치 $w_{1}$")
    bilingual.page("en/index", "`{output} plt.figure().suptitle('Weight $w_{1}$')`")
    bilingual.build()
    assert sorted("".join(bilingual.article("ko").svg.get_text().split())) == sorted("가중치w1")


@pytest.mark.parametrize("font", ["sans-serif", "serif"])
def test_symbols_stay_themselves_beside_hangul_and_a_formula(site, font):
    shown = {"학습률에 따른 손실 ★ $w$": ["학습률에따른손실★w"], "★ ☀ ☐": ["★☀☐"]}
    shown["두 줄\n$w$"] = ["두줄", "w"]
    code = f"import matplotlib.pyplot as plt\nplt.rc('font', family={font!r})"
    site.lesson(code, f"`{{output}} for t in {list(shown)}: plt.figtext(0, 0, t)`").build()
    found = [sorted("".join(text.get_text().split())) for text in site.article().select("text")]
    assert found == [sorted(line) for lines in shown.values() for line in lines]


def test_a_warning_from_redrawing_names_its_figure_until_the_label_is_mended(bilingual):
    code = """
        import matplotlib.pyplot as plt
        def plot(word): plt.subplots(layout="constrained")[1].set_yticks([0], [word])
        """
    bilingual.write("lessons/lesson.py", code)
    bilingual.page("en/index", "`{output} plot('Cat')`\n\n`{output} plot('Dog')`")
    bilingual.write("docs/ko/labels.yml", f"Cat: 고양이\nDog: {'개' * 200}")
    (line,) = (line for line in bilingual.build().log.splitlines() if "collapsed" in line)
    assert "labels.yml:1: in the figure with '개개" in line
    bilingual.edit("docs/ko/labels.yml", "개" * 200, "개")
    assert "collapsed" not in bilingual.build().log


def test_excluded_pages_stay_out_of_every_language(tmp_path):
    site = Site(
        tmp_path, ["en", "ko"], exclude_docs="/en/answers.md\nnotes/", draft_docs="ko/draft.md"
    )
    for name in ("en/index", "en/answers", "ko/notes/a", "ko/draft"):
        site.write(f"docs/{name}.md", "# Page")
    site.build()
    assert {name for name in site.files() if name.endswith("index.html")} == {
        "index.html",
        "ko/index.html",
    }


def test_an_unknown_language_is_named(tmp_path):
    assert "`languages` lists kr" in Site(tmp_path, ["en", "kr"]).fail()
