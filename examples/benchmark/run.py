"""Times jointgraph beside its peers, checks that the answers agree, and prints the tables.

Run `python3 examples/benchmark/run.py` on Linux. It needs g++, GNU time, 8 GiB of memory and
`pip install networkx rustworkx scipy`. The exit status is 1 if a target is missed.
"""

import json
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from measure import Command, Job, measure

HERE = Path(__file__).resolve().parent
BINARY = HERE.parents[1] / "target/release/jointgraph"
Answer = Callable[[str], object]


def knights(side: int, *words: str) -> list[object]:
    return [*words, "--piece", "knight", "--size", side]


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def table(*headings: str) -> None:
    print()
    row(*headings)
    row(*["---"] * len(headings))


class Benchmark:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.missed = False

    def ours(self, words: Command) -> Job:
        return Job([BINARY, *words], self.folder / "ours")

    def library(self, task: str, side: int) -> Job:
        output = self.folder / "peer"
        return Job([sys.executable, HERE / "peers.py", task, side, output], output)

    def compiled(self, name: str) -> Path:
        program = self.folder / name
        subprocess.run(["g++", "-O2", "-o", program, HERE / f"{name}.cpp"], check=True)
        return program

    def boards(self, count: int) -> Path:
        """A judge's input with two knights on each board, and three squares in ten bad."""
        rng, boards = random.Random(1), []
        for _ in range(count):
            cells = rng.choices(".#", [7, 3], k=64)
            for square in rng.sample(range(64), 2):
                cells[square] = "K"
            boards.append("".join("".join(cells[at : at + 8]) + "\n" for at in range(0, 64, 8)))
        path = self.folder / f"{count}.in"
        path.write_text(f"{count}\n" + "\n".join(boards))
        return path

    def mark(self, is_met: bool) -> str:
        self.missed |= not is_met
        return "met" if is_met else "MISSED"

    def race(
        self,
        work: str,
        ours: tuple[Job, Answer],
        peer: tuple[str, Job, Answer],
        times: int | None,
        most_memory: Callable[[Job], float] | None = None,
    ) -> None:
        (our_job, our_answer), (name, peer_job, peer_answer) = ours, peer
        measure(our_job, peer_job, rounds=1 if name == "NetworkX" else 8)
        if our_answer(our_job.output.read_text()) != peer_answer(peer_job.output.read_text()):
            sys.exit(f"{work}: jointgraph and {name} disagree")
        ratio, target = peer_job.seconds / our_job.seconds, "none"
        if times is not None:
            mebibytes = most_memory(peer_job) if most_memory else None
            is_met = ratio >= times and (mebibytes is None or our_job.mebibytes < mebibytes)
            memory = f", {mebibytes:.0f} MiB" if mebibytes else ""
            target = f"{times}x{memory}: {self.mark(is_met)}"
        row(work, our_job, name, peer_job, f"{ratio:,.1f}x", target)

    def against_peers(self, boards: Path) -> None:
        table("Work", "jointgraph", "Peer", "Peer's cost", "Ratio", "Target")
        for engine, side, name, times in [
            ("implicit", 40, "SciPy", 100),
            ("graph", 24, "rustworkx", 8),
            ("graph", 24, "NetworkX", None),
        ]:
            ours = self.ours(knights(side, "stats", "--json", "--engine", engine))
            peer = self.library(name.lower(), side)
            self.race(
                f"`stats --engine {engine}`, {side}x{side}",
                (ours, lambda text: json.loads(text)["layers"]),
                (name, peer, json.loads),
                times,
                (lambda peer: peer.mebibytes / 50) if engine == "implicit" else None,
            )
        for form, times, size in [("dot", 10, dot_size), ("json", 5, json_size)]:
            ours = self.ours(knights(20, "export", "--view", "graph", "--format", form))
            peer = self.library(f"rustworkx-{form}", 20)
            work = f"`export --view graph`, 20x20, {form.upper()}"
            self.race(work, (ours, size), ("rustworkx", peer, size), times, lambda _: 64)

        peer = Job([self.compiled("contest")], self.folder / "peer", boards)
        ours = self.ours(["solve", boards])
        self.race("`solve`, 200,000 boards", (ours, str), ("contest C++", peer, str), 2)

        peer = Job([self.compiled("retrograde"), 64], self.folder / "peer")
        ours = self.ours(["solve", "--json", "--size", "64", "--piece", "king", "--game", "chase"])
        plies = (ours, lambda text: json.loads(text)["plies"])
        self.race("king chases king, 64x64", plies, ("retrograde C++", peer, int), 2)

    def growth(self, boards: Path) -> None:
        table("Ten times the", "Small", "Large", "Time", "Memory", "Target")
        factored, implicit = ("solve", "--engine", "factored"), ("stats", "--engine", "implicit")
        cases: list[tuple[str, Command, Command, int]] = [
            ("boards: 20,000 to 200,000", ["solve", self.boards(20_000)], ["solve", boards], 12),
            (
                "squares, `factored`: side 316 to 1000",
                knights(316, *factored),
                knights(1000, *factored),
                12,
            ),
            (
                "states, `implicit`: side 40 to 71",
                knights(40, *implicit),
                knights(71, *implicit),
                20,
            ),
        ]
        for what, small_words, large_words, most in cases:
            small, large = self.ours(small_words), self.ours(large_words)
            measure(small, large)
            time, memory = large.seconds / small.seconds, large.mebibytes / small.mebibytes
            target = f"{most}x, 12x: {self.mark(time <= most and memory <= 12)}"
            row(what, small, large, f"{time:.1f}x", f"{memory:.1f}x", target)

    def estimates(self) -> None:
        """An estimate is not below the peak if a limit equal to the peak is refused."""
        table("Work", "Cost", "Refused with `--max-memory` at its peak")
        idle = self.ours(["solve", "--size", 2])
        idle.run()
        for work in [
            "stats --size 32 --piece knight --engine graph",
            "stats --size 71 --piece knight --engine implicit",
            "solve --size 71 --piece knight --engine implicit",
            "solve --size 1000 --piece knight",
            "solve --size 1000 --piece queen",
            "solve --size 16 --piece king --game duel --engine graph",
            "stats --size 40 --piece king --game chase",
            "solve --size 500 --problem edge-chase --at a1,b2",
            "export --size 32 --piece knight --view tree --format csv",
            "export --size 16 --piece knight --view graph --format svg",
        ]:
            job = self.ours(work.split())
            measure(job, rounds=2)
            peak = job.mebibytes - idle.mebibytes
            limited = [str(BINARY), *work.split(), "--max-memory", f"{peak}M"]
            status = subprocess.run(limited, capture_output=True, check=False).returncode
            row(f"`{work}`", job, self.mark(status == 3))


def dot_size(text: str) -> tuple[int, int]:
    """The numbers of nodes and edges."""
    nodes = re.findall(r"^(?!graph |node |edge )\w+ ?(?:\[.*\])?;$", text, re.MULTILINE)
    return len(nodes), text.count(" -- ")


def json_size(text: str) -> tuple[int, int]:
    document = json.loads(text, object_hook=lambda item: item if "nodes" in item else None)
    return len(document["nodes"]), len(document.get("edges", document.get("links")))


def main() -> None:
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=HERE, check=True)
    with tempfile.TemporaryDirectory() as folder:
        benchmark = Benchmark(Path(folder))
        boards = benchmark.boards(200_000)
        benchmark.against_peers(boards)
        benchmark.growth(boards)
        benchmark.estimates()
    sys.exit(benchmark.missed)


if __name__ == "__main__":
    main()
