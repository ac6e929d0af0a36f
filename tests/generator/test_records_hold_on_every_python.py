"""translations.yml means the same whichever version of Unicode a Python has."""

import sys
import unicodedata

import pytest

from chilpan.characters import UNICODE_VERSIONS, composed, quoted

# Characters that are new in Unicode 15.0, 15.1 and 16.0, and all that `repr` treats specially.
PAGE = '# Title\n\nIt\'s "\U0001fa77" \u2ffc \U0001fae9 a\\b \u200d 한글\n'
# What `chilpan translations --accept` wrote for it while digests went through `repr`.
WRITTEN = {"3.11": "e8d72237a0", "3.12": "882111adcf", "3.13": "08c0d76ba0"}


@pytest.mark.parametrize("python", WRITTEN)
def test_a_page_that_was_accepted_on_any_python_is_in_step(bilingual, python):
    def record(digest):
        return f'format: 1\n\n"index.md#title": en={digest} ko={digest}\n'

    for code in ("en", "ko"):
        bilingual.write(f"docs/{code}/index.md", PAGE)
    bilingual.write("docs/translations.yml", record(WRITTEN[python]))
    assert "index.md" not in bilingual.run("chilpan", "translations").log

    bilingual.edit("docs/en/index.md", "\U0001fa77", "\U0001fa75")
    assert "is behind docs/en/index.md" in bilingual.run("chilpan", "translations").log
    bilingual.edit("docs/en/index.md", "\U0001fa75", "\U0001fa77")
    bilingual.run("chilpan", "translations", "--accept")
    written = (bilingual.root / "docs/translations.yml").read_text("utf-8")
    assert written.endswith(record(WRITTEN["3.11"]))


def test_accepting_anew_leaves_an_absent_language_in_step(bilingual):
    bilingual.edit("mkdocs.yml", "- ko\n", "- ko\n    - fr\n")
    row = " ".join(f"{code}={WRITTEN['3.13']}" for code in ("en", "ko", "fr"))
    bilingual.write("docs/translations.yml", f'format: 1\n"index.md#title": {row}\n')
    for code in ("en", "ko"):
        bilingual.write(f"docs/{code}/index.md", PAGE)
    bilingual.write("docs/fr/other.md", "")
    assert bilingual.run("chilpan", "translations", "--accept").status == 0
    bilingual.write("docs/fr/index.md", PAGE)
    assert "index.md" not in bilingual.run("chilpan", "translations").log


@pytest.mark.skipif(
    unicodedata.unidata_version not in UNICODE_VERSIONS, reason="no digest rests on this Unicode"
)
def test_quoting_equals_this_pythons_repr():
    everything = "".join(map(chr, range(sys.maxunicode + 1)))
    for text in (everything, "", "it's", '"it"', "\\'"):
        assert quoted(text, unicodedata.unidata_version) == repr(text)


def test_only_what_every_python_composes_is_composed():
    kirat_rai = "\U00016d67\U00016d67"  # one letter, from Unicode 16.0 on
    assert composed(f"\u1112\u1161\u11ab{kirat_rai}e\u0301") == f"한{kirat_rai}é"
