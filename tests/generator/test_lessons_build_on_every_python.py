"""What has broken on one version of Python alone. CI runs these on the oldest and the newest."""


def test_a_figure_with_an_axis_of_categories_is_translated(bilingual):
    bilingual.write("lessons/lesson.py", "import matplotlib.pyplot as plt")
    bilingual.write("docs/ko/labels.yml", "Cats: 고양이\nDogs: 개")
    for code in ("en", "ko"):
        bilingual.page(f"{code}/index", '`{output} plt.bar(["Cats", "Dogs"], [1, 2]);`')
    assert "Warning" not in bilingual.build().log
    assert "고양이" in bilingual.article("ko").svg.get_text()
