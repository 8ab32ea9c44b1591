"""The wall time and peak memory of a whole process."""

import os
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[object]

# A machine's speed drifts over seconds, so a quick program is repeated for as long as a slow one.
LEAST_SECONDS = 3.0


@dataclass
class Cost:
    seconds: float
    mebibytes: float
    output: Path

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.mebibytes:,.0f} MiB"


def measure(command: Command, output: Path, runs: int, stdin: Path = Path(os.devnull)) -> Cost:
    """The best time and the highest peak of at least `runs` runs. Stdout goes to `output`."""
    peak_file = output.with_suffix(".peak")
    # GNU time starts the process, because a child of Python would count Python's memory too.
    words = ["time", "--format=%M", f"--output={peak_file}", *map(str, command)]
    times: list[float] = []
    peaks = []
    while len(times) < runs or sum(times) < LEAST_SECONDS:
        output.unlink(missing_ok=True)
        with stdin.open("rb") as source, output.open("wb") as sink:
            started = time.perf_counter()
            subprocess.run(words, stdin=source, stdout=sink, stderr=subprocess.DEVNULL, check=True)
            times.append(time.perf_counter() - started)
        peaks.append(int(peak_file.read_text()) / 1024)
    return Cost(min(times), max(peaks), output)
