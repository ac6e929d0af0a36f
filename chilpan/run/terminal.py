"""Plays text through a terminal emulator, for what its progress bars and colours leave."""

import itertools

import pyte
from wcwidth import wcwidth

_MAX_COLUMNS = 8000


class _Screen(pyte.Screen):
    def draw(self, data: str) -> None:
        """pyte drops the rest of the text at a character of no width, such as a Hindi vowel."""
        for has_width, characters in itertools.groupby(data, lambda each: wcwidth(each) > 0):
            if has_width:
                super().draw("".join(characters))
            else:  # they join the cell before, which at the start of a line is column -1
                row, column = self.buffer[self.cursor.y], self.cursor.x - 1
                before = row[column].data if column in row else ""
                row[column] = row[column]._replace(data=before + "".join(characters))


def played(text: str) -> str:
    screen = _Screen(
        min(len(text) * 8 + 1, _MAX_COLUMNS), text.count("\n") + len(text) // _MAX_COLUMNS + 1
    )
    screen.set_mode(pyte.modes.LNM)
    pyte.Stream(screen).feed(text)
    lines = []
    for number in range(max(screen.buffer, default=-1) + 1):
        row = screen.buffer[number]
        columns = range(min([0, *row]), max(row, default=-1) + 1)
        lines.append("".join(row[column].data for column in columns).rstrip())
    return "\n".join(lines)
