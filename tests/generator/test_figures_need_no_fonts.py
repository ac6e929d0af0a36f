"""A figure asks neither the author's machine nor the reader's for a font.

CI also runs this file with the oldest Matplotlib that we allow.
"""

import re

import pytest

KOREAN_FONT = """
import warnings

import matplotlib.pyplot as plt

warnings.filterwarnings("ignore")
plt.rc("font", family="Absent Gothic")

def plot():
    plt.plot([0, 1], label="$x^2$")
    plt.title("Cost")
    plt.legend()
    plt.tight_layout()
"""


def test_symbols_from_matplotlibs_own_fonts_are_outlines(site):
    site.lesson(
        "import matplotlib.pyplot as plt",
        r"""`{output} plt.title(r"$\sum_i \sqrt{x} \mathcal{L}$");`""",
    ).build()
    figure = site.article().select_one("svg:has(text)")
    assert not re.search(r"STIX|cm[a-z]+10|Display", str(figure))
    assert len(figure.select("text ~ path[transform]")) == 3


@pytest.mark.parametrize("no_fork", ["", "1"], ids=["fork", "no fork"])
def test_a_missing_font_is_one_note_and_nothing_in_the_page(bilingual, no_fork):
    bilingual.write("lessons/lesson.py", KOREAN_FONT)
    bilingual.write("docs/ko/labels.yml", "Cost: 비용")
    for code in ("en", "ko"):
        bilingual.page(f"{code}/index", "`{output} plot()`\n\n`{output} plot()`")
    log = bilingual.build(CHILPAN_NO_FORK=no_fork).log
    assert log.count("Absent Gothic") == 1 and "findfont" not in log
    for url, title in (("", "Cost"), ("ko", "비용")):
        assert "findfont" not in bilingual.text(url)
        style = bilingual.article(url).find("text", string=title)["style"]
        assert "'Absent Gothic', sans-serif" in style


def test_a_figure_may_have_any_number_of_syllables_beside_formulas(site):
    code = """
        import matplotlib.pyplot as plt

        def plot():
            for row in range(25):
                syllables = (chr(0xAC00 + 20 * row + column) for column in range(20))
                plt.text(0, row / 25, "$x$ " + "".join(syllables))
        """
    site.lesson(code, "`{output} plot()`").build()
    drawn = re.findall("[가-힣]", site.article().select_one("svg:has(text)").get_text())
    assert drawn == [chr(0xAC00 + number) for number in range(500)]
