"""Timing builds and served edits."""

import contextlib
import random
import subprocess
import threading
import time
from types import SimpleNamespace

import psutil

from chilpan.run.job import DEFAULT_VARIABLES
from tests.sites import ENVIRONMENT


def timed(command, folder, variables=()):
    environment = ENVIRONMENT | DEFAULT_VARIABLES | dict(variables)
    started = time.perf_counter()
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return time.perf_counter() - started


def megabytes(process):
    """Of a process's whole tree, with shared pages counted once."""
    total = 0
    for each in [process, *process.children(recursive=True)]:
        with contextlib.suppress(psutil.Error):
            total += each.memory_full_info().pss
    return total / 1e6


@contextlib.contextmanager
def peak_memory(every=0.01):
    """Sampling takes time itself, so a build that is timed is sampled `every` long while."""
    peak, done, own = SimpleNamespace(megabytes=0), threading.Event(), psutil.Process()
    base = megabytes(own)

    def sample():
        while not done.wait(every):
            peak.megabytes = max(peak.megabytes, megabytes(own) - base)

    threading.Thread(target=sample, daemon=True).start()
    yield peak
    done.set()


def wait_until_idle(server):
    """Until the server and its workers have all but stopped using the processor."""

    def used():
        root, total = psutil.Process(server.process.pid), 0
        for each in [root, *root.children(recursive=True)]:
            with contextlib.suppress(psutil.Error):
                total += sum(each.cpu_times()[:4])  # with its children that have ended
        return total

    before = -1
    while abs((now := used()) - before) > 0.2:
        before = now
        time.sleep(0.7 + random.random() / 3)  # out of step with any watcher's polling


def seconds_until(server, text, path):
    started = time.perf_counter()
    server.shows(text, path)
    return time.perf_counter() - started
