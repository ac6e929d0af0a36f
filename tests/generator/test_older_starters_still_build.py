"""Each archive holds what `chilpan new` wrote in an earlier release, with its record."""

import shutil
from pathlib import Path

import pytest


@pytest.mark.parametrize(("release", "lists_mkdocs_quiz"), [("0.1.0", False), ("7d2ea1f", True)])
def test_an_older_course_still_works(site, release, lists_mkdocs_quiz):
    site.root = site.root.parent / "old"
    shutil.unpack_archive(Path(__file__).with_name(f"starter-{release}.zip"), site.root)
    record = (site.root / "docs/translations.yml").read_bytes()
    site.build()
    assert "비용은" in site.article("ko").svg.get_text()
    assert not site.article("ko").select(".chilpan-notice")
    if lists_mkdocs_quiz:
        assert site.article("ko").select(".chilpan-quiz input") and "[x]" not in site.text("ko")
    assert site.run("chilpan", "translations").status == site.run("pytest").status == 0
    site.edit("docs/en/index.md", "\n# ", "\n# Changed: ")
    assert "docs/ko/index.md" in site.run("chilpan", "translations").log
    assert (site.root / "docs/translations.yml").read_bytes() == record
