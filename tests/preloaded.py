"""Runs a program in a fork of a Python that has done the program's imports already.

Those imports take most of a short program's time. The preloaded Python runs nothing else, so no
program finds what another left in memory.
"""

import atexit
import contextlib
import gc
import itertools
import json
import os
import re
import runpy
import select
import signal
import socket
import subprocess
import sys
import threading
import types

# Where Chilpan itself does not fork, every program starts afresh, as it does for users.
FORKS = sys.platform == "linux" and not os.environ.get("CHILPAN_NO_FORK")
MAX_SECONDS = 600  # for one program
# Python and its libraries read these as they start, which a fork is too late for.
READ_AT_START = re.compile(r"PYTHON|LANG|LC_|HOME$|XDG_|CHILPAN_|NO_MKDOCS_|MPL|OMP_|OPENBLAS_|TF_")


class Python:
    """Starts programs: as forks if it has code to `preload`, else afresh. Threads may share it.

    A fork has its parent's hash seed. With several parents, which take turns, what turns on the
    order of a set still differs from one program to the next.

    With -P the working folder stays off the path, as it does for a program's own script. In a fork
    it always does.
    """

    def __init__(self, preload="", environment=os.environ, parents=1, options=("-P",)):
        self._command = [sys.executable, *options]
        self._forks_for = _read_at_start(environment) if preload and FORKS else None
        self._parents = itertools.cycle(
            [_Parent(self._command, preload, environment) for _ in range(parents)]
        )

    def start(self, arguments, folder, environment, output, **for_popen):
        """The arguments begin with `-m` or `-c`, and the file `output` takes both streams."""
        if _read_at_start(environment) == self._forks_for:
            return next(self._parents).fork(arguments, folder, environment, output)
        options = {"cwd": folder, "env": environment, "stdout": output, "stderr": output}
        return subprocess.Popen([*self._command, *arguments], **options, **for_popen)

    def run(self, arguments, folder, environment):
        """The exit status, and all that was printed."""
        readable, writable = os.pipe()
        with open(readable, encoding="utf-8", errors="replace") as log:
            with open(writable, "wb") as output:
                process = self.start(arguments, folder, environment, output)
            limit = threading.Timer(MAX_SECONDS, process.kill)
            limit.start()
            try:
                printed = log.read()
                status = process.wait()
                if limit.finished.is_set():
                    raise subprocess.TimeoutExpired(arguments, MAX_SECONDS, printed)
                return status, printed
            finally:
                limit.cancel()
                process.kill()


def _read_at_start(environment):
    return {name: value for name, value in environment.items() if READ_AT_START.match(name)}


class _Parent:
    """It starts when it is first needed."""

    def __init__(self, command, preload, environment):
        self._command, self._preload, self._environment = command, preload, dict(environment)
        self._process, self._lock = None, threading.Lock()

    def _start(self):
        self._requests, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self._process = subprocess.Popen(
                [*self._command, __file__, str(theirs.fileno()), self._preload],
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,  # as a program's is, for Python notes the kind as it starts
                stderr=subprocess.STDOUT,
                pass_fds=[theirs.fileno()],
            )
        atexit.register(self._close)

    def fork(self, arguments, folder, environment, output):
        with self._lock:
            if not self._process:
                self._start()
        request = json.dumps([arguments, folder, environment], default=os.fspath).encode()
        ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs, contextlib.suppress(ConnectionError):  # told below
            socket.send_fds(self._requests, [request], [output.fileno(), theirs.fileno()])
        if not (pid := ours.recv(32)):
            self._process.kill()
            raise RuntimeError(f"preloading failed: {self._process.stdout.read().decode()}")
        return _Fork(int(pid), ours)

    def _close(self):
        self._requests.close()
        self._process.communicate()


class _Fork:
    """As much of `Popen` as the tests and Jupyter's client use."""

    stdin = stdout = stderr = returncode = None

    def __init__(self, pid, news):
        self.pid, self._news = pid, news

    def poll(self):
        with contextlib.suppress(subprocess.TimeoutExpired):
            return self.wait(0)

    def wait(self, timeout=None):
        if self.returncode is None:
            if not select.select([self._news], [], [], timeout)[0]:
                raise subprocess.TimeoutExpired(self.pid, timeout)
            with self._news:
                self.returncode = int(self._news.recv(32))
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            with contextlib.suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _fork_for_each(requests):
    """Returns only in a program's own process, with its request."""
    while True:
        request, descriptors, *_ = socket.recv_fds(requests, 1 << 18, 2)
        with contextlib.suppress(ChildProcessError):
            while os.waitpid(-1, os.WNOHANG)[0]:  # so that `time` counts those that have ended
                pass
        if not request:
            os._exit(0)
        output, news = descriptors
        if not os.fork():
            break
        os.close(output)
        os.close(news)
    requests.close()
    if program := os.fork():
        os.close(output)
        _report_on(program, socket.socket(fileno=news))
    os.dup2(output, 1)
    os.dup2(output, 2)
    os.close(output)
    os.close(news)
    return json.loads(request)


def _report_on(pid, news):
    """Sends its id and then its exit status, and exits. It is killed if the tests end first."""

    def end_with_the_tests():
        with contextlib.suppress(ConnectionError):
            news.recv(1)
        os.kill(pid, signal.SIGKILL)

    try:
        news.send(b"%d" % pid)
        threading.Thread(target=end_with_the_tests, daemon=True).start()
        news.send(b"%d" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
    finally:
        os._exit(0)


def _leave_with(statuses):
    """The last thing to run at exit. Freeing every object would copy all the parent's memory."""
    if statuses:
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(statuses[0])


def _main():
    atexit.register(_leave_with, statuses := [])
    if not sys.flags.safe_path:
        del sys.path[0]  # this file's folder
    gc.disable()  # an import makes millions of objects and next to no garbage
    exec(sys.argv[2], {})
    gc.freeze()  # or each fork's collector would touch, and so copy, all of this memory
    gc.enable()
    arguments, folder, environment = _fork_for_each(socket.socket(fileno=int(sys.argv[1])))
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background runner ignores it
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    way, program, *sys.argv[1:] = arguments
    if way == "-m":
        try:
            runpy.run_module(program, run_name="__main__", alter_sys=True)
            sys.exit(0)
        except SystemExit as ending:
            statuses += [ending.code] if isinstance(ending.code, int) else []
            raise
    else:  # a lesson's code, which must end as in any Python
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        exec(program, vars(main))


if __name__ == "__main__":
    _main()
