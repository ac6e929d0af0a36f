"""A lesson starts beside other lessons' libraries, unless it loads one of its own late."""

import pytest

from chilpan.code.project import Project
from chilpan.run.preload import plan_preload


@pytest.mark.parametrize(
    "module, page, is_shared",
    [
        ("import numpy", "import numpy as np", True),
        ("from numpy.random import default_rng", "import numpy", True),
        ("def fit():\n    import pandas\nimport pandas", "", True),
        ("import numpy", "import numpy.random", False),
        ("import numpy", "import pandas", False),
        ("import numpy\ndef fit():\n    import pandas", "", False),
        ("import sympy", "import sympy", False),
    ],
)
def test_only_an_import_that_loads_something_counts_as_late(tmp_path, module, page, is_shared):
    (tmp_path / "lesson.py").write_text(module)
    assert plan_preload(Project(tmp_path), "lesson", page).shared == is_shared
