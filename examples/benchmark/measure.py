"""The wall time and peak memory of a whole process."""

import math
import os
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[object]

ROUNDS = 8
TURN_SECONDS = 0.3


@dataclass
class Job:
    """A command, with its best time and its highest peak so far."""

    command: Command
    output: Path
    stdin: Path = Path(os.devnull)
    seconds: float = math.inf
    mebibytes: float = 0.0

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.mebibytes:,.0f} MiB"

    def run(self) -> None:
        peak_file = self.output.with_suffix(".peak")
        # GNU time starts the process, because a child of Python would count Python's memory too.
        words = ["time", "--format=%M", f"--output={peak_file}", *map(str, self.command)]
        self.output.unlink(missing_ok=True)
        with self.stdin.open("rb") as source, self.output.open("wb") as sink:
            started = time.perf_counter()
            subprocess.run(words, stdin=source, stdout=sink, stderr=subprocess.DEVNULL, check=True)
            self.seconds = min(self.seconds, time.perf_counter() - started)
        self.mebibytes = max(self.mebibytes, int(peak_file.read_text()) / 1024)


def measure(*jobs: Job, rounds: int = ROUNDS) -> None:
    """Runs the jobs in turns, so that a drift in the machine's speed falls on all alike."""
    for job in jobs * rounds:
        turn_ends = time.perf_counter() + TURN_SECONDS
        while time.perf_counter() < turn_ends:
            job.run()
