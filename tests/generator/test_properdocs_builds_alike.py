"""ProperDocs, the fork of MkDocs, runs the same plugin but logs under another name."""

import pytest


def build(site):
    return site.run("properdocs", "build", "--strict")


def test_the_starter_builds(site):
    site.run("chilpan", "new", "../new")
    site.root = site.root.parent / "new"
    ran = build(site)
    assert ran.status == 0 and ran.count > 0, ran.log
    assert "비용은" in site.article("ko").svg.get_text()


@pytest.mark.parametrize(
    ("mistake", "warning"),
    [("[Gone](gone.md)", "gone.md"), ("## Only here", "chilpan: docs/en/index.md")],
    ids=["its warning", "our warning"],
)
def test_a_strict_build_that_warns_is_never_published(bilingual, mistake, warning):
    for code in ("en", "ko"):
        bilingual.write(f"docs/{code}/index.md", "# Home\n")
    assert build(bilingual).status == 0
    published = bilingual.files()
    bilingual.write("docs/ko/index.md", f"# Home\n\n{mistake}\n")
    for _ in ("at first", "with stored pages"):
        ran = build(bilingual)
        assert ran.status == 1 and warning in ran.log, ran.log
        assert bilingual.files() == published
