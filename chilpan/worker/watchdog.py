"""Writes down where the lesson is when it crashes or passes a limit. The builder then ends it."""

import _thread
import faulthandler
import os
import time

import psutil

from chilpan.run.job import MAX_PRINTED_BYTES, Job, end_processes
from chilpan.worker import printing
from chilpan.worker.observe import Observer

exit_now = os._exit


class Watchdog:
    def __init__(self, job: Job, observer: Observer) -> None:
        self.job, self.pid = job, os.getpid()
        self.step_number = 0
        self.stack, self.progress = job.stack_file.open("ab", 0), job.progress_file.open("ab", 0)
        faulthandler.enable(self.stack)
        os._exit = self._exit  # type: ignore[assignment]
        _thread.start_new_thread(self._watch, (observer,))  # which `threading` does not list

    def restart_clock(self) -> None:
        self.stack.truncate(0)
        faulthandler.dump_traceback_later(self.job.timeout, file=self.stack)
        self.progress.write(b"%d %d\n" % (self.pid, self.step_number))

    def stop_clock(self) -> None:
        faulthandler.cancel_dump_traceback_later()

    def _exit(self, status: int) -> None:
        if os.getpid() == self.pid:
            faulthandler.dump_traceback(self.stack, all_threads=False)
        exit_now(status)

    def _watch(self, observer: Observer) -> None:
        with observer.paused():
            while psutil.pid_exists(self.job.builder_pid):
                time.sleep(0.1)
                if printing.size() > MAX_PRINTED_BYTES:
                    faulthandler.dump_traceback(self.stack)
            end_processes(self.pid)
