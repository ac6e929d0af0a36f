"""A download's code is handed out in one walk of its module, however many steps there are."""

from chilpan.code.cells import cells_of
from chilpan.code.project import Project
from chilpan.code.reach import Reach
from chilpan.notebook.script import Script


def test_each_statement_is_followed_only_a_few_times(tmp_path, monkeypatch):
    cells = "".join(f"# %% c{n}\nx{n + 1} = abs(x{n})\n" for n in range(200))
    (tmp_path / "long.py").write_text(f"x0 = 1\n{cells}")
    project, followed, follow = Project(tmp_path), [], Reach._follow
    monkeypatch.setattr(Reach, "_follow", lambda *given: followed.append(follow(*given)))
    script = Script(project, module := project.module("long"), has_cells=True)
    handed_out = ""
    for cell in cells_of(module):
        script.has_run(module.tree.body[cell.code.first : cell.code.end])
        handed_out += script.before_running(cell.text)
    assert handed_out == "x0 = 1" and len(followed) < 10 * 200
