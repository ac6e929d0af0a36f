"""What `chilpan pyodide` publishes has only what an import may need, and is ready to start."""

import io
import zipfile

from chilpan.commands.pyodide import trimmed

KEPT = ["numpy/testing/utils.py", "numpy/_core/_tests.so", "numpy-2.dist-info/licenses/a/b.h"]
DROPPED = ["numpy/tests/test_a.py", "numpy/fft/tests/data/a.csv", "numpy/a.pyi", "numpy/b/c.h"]
RECORD = "numpy-2.dist-info/RECORD"


def test_tests_and_stubs_leave_the_wheel_and_its_record(tmp_path):
    with zipfile.ZipFile(tmp_path / "numpy.whl", "w") as wheel:
        for name in KEPT + DROPPED:
            wheel.writestr(name, name)
        wheel.writestr(RECORD, "".join(f"{name},,\n" for name in KEPT + DROPPED))
    with zipfile.ZipFile(io.BytesIO(trimmed(tmp_path / "numpy.whl"))) as wheel:
        found = {name: wheel.read(name).decode() for name in wheel.namelist()}
    assert found.pop(RECORD).split() == [f"{name},," for name in KEPT]
    assert found == {name: name for name in KEPT}


def test_what_every_check_imports_is_bytecode_and_the_rest_is_source(pyodide):
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as library:
        names = set(library.namelist())
    assert {"doctest.pyc", "json/__init__.pyc", "_pyodide/_base.pyc", "statistics.py"} <= names
    assert not names & {"doctest.py", "statistics.pyc"}
