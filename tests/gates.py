"""Stands in for training that takes as long as a test wants. A run cannot observe a socket."""

import contextlib
import socket
import threading

# The start of a lesson, whose `wait` returns once the gate is open.
GATED = """\
import socket
from lessons.gate import PORT
def wait(name="training"):
    with socket.create_connection(("127.0.0.1", PORT)) as gate:
        gate.sendall(f"{name}\\n".encode())
        gate.recv(1)
    return "opened"
"""


class Gate:
    def __init__(self):
        self.waiting = []  # the name of each call that has come to the gate
        self._is_open = threading.Event()
        self.open, self.close = self._is_open.set, self._is_open.clear

    def serve(self, listener):
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=self._hold, args=listener.accept(), daemon=True).start()

    def _hold(self, connection, _):
        with contextlib.suppress(OSError), connection, connection.makefile() as lines:
            self.waiting.append(lines.readline().strip())
            self._is_open.wait()


@contextlib.contextmanager
def gate_for(site):
    """A closed gate."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        site.write("lessons/gate.py", f"PORT = {listener.getsockname()[1]}")
        threading.Thread(target=(gate := Gate()).serve, args=[listener], daemon=True).start()
        yield gate
        gate.open()
