"""Text reaches the page as a terminal would leave it, less only what is private."""

import importlib.util
import os
from pathlib import Path

import pytest

from chilpan.run.printed import as_on_a_terminal, without_private_paths
from tests.sites import WINDOWS

LINES = [
    "⚠️ loss is NaN",
    "हिन्दी में नमस्ते",
    "👩‍🏫 선생님",
    "\u200fשלום",
    "e\u0301 a\u200bb",
    "ภาษาไทยที่นี่",
]


@pytest.mark.parametrize("line", LINES)
@pytest.mark.parametrize("before", ["1%\r", "\x1b[32m", "epoch 1\r\x1b[2K"])
def test_characters_of_no_width_cut_no_line(before, line):
    assert as_on_a_terminal(f"{before}{line}\n{line}".encode()) == f"{line}\n{line}"


def test_a_wide_character_covers_two_columns():
    assert as_on_a_terminal("abcde\r가나".encode()) == "가나e"


def test_only_native_code_chatters():
    native = "I0000 00:00:1700000000.1 12 cuda_executor.cc:1015] no GPU\n"
    native += "2026-01-02 10:00:00.1: W external/xla/util.h:3] no GPU\n"
    own = "I0102 10:00:00.000001 1234 lesson.py:3] epoch 1"
    assert as_on_a_terminal(f"{native}{own}".encode()) == own


@pytest.mark.skipif(not importlib.util.find_spec("absl"), reason="needs the course extra")
def test_a_lessons_own_absl_log_is_shown(site):
    code = "from absl import logging\nlogging.use_absl_handler()\nlogging.set_verbosity('info')"
    site.lesson(code, "`{output} logging.info('epoch one')`").build()
    assert "epoch one" in site.text()


@pytest.mark.skipif(WINDOWS, reason="its folders start with a drive")
def test_a_short_folder_is_hidden_only_where_the_path_is_real(monkeypatch):
    monkeypatch.setenv("HOME", "/etc")
    assert os.path.exists("/etc/hosts") and os.path.exists("/usr/bin")
    text = "/etc/left/right /usr/left /usr/binary /etc/hosts /usr/bin/x"
    hidden = "/etc/left/right /usr/left /usr/binary ~/hosts bin/x"
    assert without_private_paths(text, Path("/usr")) == hidden
    monkeypatch.setenv("HOME", "/home/kim")
    assert without_private_paths("/home/kim/gone.csv", Path("/usr")) == "~/gone.csv"


def test_a_false_check_names_the_values_that_it_compared(site):
    checks = ["next(n) > 5", "0 < next(n) < next(n) < 1 < next(n)", "next(n) == 0"]
    site.lesson("n = iter(range(1, 99))", "\n\n".join(f"`{{check}} {each}`" for each in checks))
    log = site.fail()
    for sides in ("1 and 5", "0 and 2 and 3 and 1", "4 and 0"):
        assert f"(it compares {sides})" in log
