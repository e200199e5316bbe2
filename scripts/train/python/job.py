"""What `kalbur train` asks for: the recipe and the cleaned rows."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Row:
    text: str
    target: float | None
    claim: float | None
    offset: float


@dataclass(frozen=True)
class RefiningRow(Row):
    grade: float | None
    harm: float | None
    domain: str | None
    keeps_meaning: bool


Pair = tuple[RefiningRow, RefiningRow]


@dataclass(frozen=True)
class Refining:
    # The base-size encoder for each domain.
    teachers: dict[str, str]
    rows: list[RefiningRow]
    paraphrases: list[Pair]
    swaps: list[Pair]

    @staticmethod
    def of(data: dict[str, Any]) -> "Refining":
        def pairs(name: str) -> list[Pair]:
            return [(RefiningRow(**first), RefiningRow(**second)) for first, second in data[name]]

        rows = [RefiningRow(**row) for row in data["rows"]]
        return Refining(data["teachers"], rows, pairs("paraphrases"), pairs("swaps"))


@dataclass(frozen=True)
class Recipe:
    encoder: str
    # None keeps the fine-tuned encoder whole, with no student.
    layers: int | None
    vocabulary: int
    epochs: int
    max_tokens: int
    seed: int
    # The id of the pack that was given as the student.
    from_pack: str | None = None


@dataclass(frozen=True)
class Job:
    recipe: Recipe
    rows: list[Row]
    held_out: list[Row]
    refining: Refining | None
    # A pack to refine, in place of a newly distilled student.
    student: Path | None
    folder: Path

    @staticmethod
    def read(folder: Path) -> "Job":
        job = json.loads((folder / "job.json").read_text(encoding="utf-8"))
        return Job(
            Recipe(**job["recipe"]),
            [Row(**row) for row in job["rows"]],
            [Row(**row) for row in job["held_out"]],
            Refining.of(job["refining"]) if "refining" in job else None,
            Path(job["student"]) if "student" in job else None,
            folder,
        )

    def stage_file(self, stage: str, *inputs: object) -> Path:
        """Names a stage's file after its inputs, so that only an identical stage resumes from it."""
        digest = hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]
        return self.folder / f"{stage}-{digest}.pt"
