"""Runs `python -P -m program` in a fork of a Python that has imported MkDocs and Chilpan already.

Those imports take most of a tiny build's time. The preloaded Python builds nothing itself, so no
command finds what another left in memory, and each ends as any Python program does.
"""

import contextlib
import gc
import importlib
import itertools
import json
import os
import pkgutil
import runpy
import signal
import socket
import subprocess
import sys

PROGRAMS = ("chilpan", "mkdocs")
MODULES = (
    *("psutil", "mkdocs.commands.build", "mkdocs.config.defaults"),
    *("chilpan.commands.main", "chilpan.plugin.events", "material.plugins.search.plugin"),
    *("pymdownx.arithmatex", "pymdownx.blocks.caption", "pymdownx.superfences", "pymdownx.tabbed"),
)
# These keep what they compile or find, and none of it depends on the site.
WARM_UPS = (
    *("chilpan.render.templates:templates", "markdown.util:get_installed_extensions"),
    *("mkdocs.utils:get_themes", "pygments.lexers.python:PythonLexer"),
)


class Forks:
    """Threads may share this.

    A fork has its parent's hash seed. So several parents take turns, and what turns on the order
    of a set still differs from one build to the next.
    """

    def __init__(self, environment):
        self._environment = dict(environment)
        self._parents = [_Parent(environment) for _ in range(3)]
        self._turns = itertools.cycle(self._parents)

    def can_run(self, program, environment):
        """Python and its libraries read variables as they start, which a fork is too late for."""
        return program in PROGRAMS and environment == self._environment

    def run(self, program, arguments, folder, timeout):
        """The exit status, and all that was printed."""
        return next(self._turns).run(program, arguments, folder, timeout)

    def close(self):
        for parent in self._parents:
            parent.close()


class _Parent:
    def __init__(self, environment):
        self._requests, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", __file__, str(theirs.fileno())],
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,  # as a command's is, for Python notes the kind as it starts
                stderr=subprocess.STDOUT,
                pass_fds=[theirs.fileno()],
            )

    def run(self, program, arguments, folder, timeout):
        request = json.dumps([program, arguments, folder, timeout], default=os.fspath)
        (log, their_log), (status, their_status) = os.pipe(), os.pipe()
        with open(log, encoding="utf-8", errors="replace") as log, open(status) as status:
            with contextlib.suppress(ConnectionError):  # told below
                socket.send_fds(self._requests, [request.encode()], [their_log, their_status])
            os.close(their_log)
            os.close(their_status)
            printed, ended = log.read(), status.read()
        if not ended:
            self._process.kill()
            raise RuntimeError(f"preloading failed: {self._process.stdout.read().decode()}")
        if int(ended) == -signal.SIGALRM:
            raise subprocess.TimeoutExpired([program, *arguments], timeout, printed)
        return int(ended), printed

    def close(self):
        self._requests.close()
        self._process.communicate()


def _fork_for_each(requests):
    """Returns only in a command's own process, with its request."""
    while True:
        request, pipes, *_ = socket.recv_fds(requests, 1 << 16, 2)
        with contextlib.suppress(ChildProcessError):
            while os.waitpid(-1, os.WNOHANG)[0]:  # so that `time` counts those that have ended
                pass
        if not request:
            os._exit(0)
        log, status = pipes
        if not os.fork():
            break
        os.close(log)
        os.close(status)
    requests.close()
    if command := os.fork():
        os.write(status, b"%d" % os.waitstatus_to_exitcode(os.waitpid(command, 0)[1]))
        os._exit(0)
    os.dup2(log, 1)
    os.dup2(log, 2)
    os.close(log)
    os.close(status)
    return json.loads(request)


def _main():
    for module in MODULES:
        importlib.import_module(module)
    for function in WARM_UPS:
        pkgutil.resolve_name(function)()
    gc.freeze()  # or each fork's collector would touch, and so copy, all of this memory
    program, arguments, folder, timeout = _fork_for_each(socket.socket(fileno=int(sys.argv[1])))
    signal.alarm(timeout)
    os.chdir(folder)
    sys.argv[1:] = arguments
    runpy.run_module(program, run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    _main()
