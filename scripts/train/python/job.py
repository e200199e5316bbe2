"""What `kalbur train` asks for: the recipe and the cleaned rows."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Row:
    text: str
    target: float | None
    claim: float | None
    offset: float


@dataclass(frozen=True)
class Recipe:
    encoder: str
    layers: int
    vocabulary: int
    epochs: int
    max_tokens: int
    seed: int


@dataclass(frozen=True)
class Job:
    recipe: Recipe
    rows: list[Row]
    held_out: list[Row]
    folder: Path

    @staticmethod
    def read(folder: Path) -> "Job":
        job = json.loads((folder / "job.json").read_text(encoding="utf-8"))
        return Job(
            Recipe(**job["recipe"]),
            [Row(**row) for row in job["rows"]],
            [Row(**row) for row in job["held_out"]],
            folder,
        )

    def stage_file(self, stage: str, *inputs: object) -> Path:
        """Names a stage's file after its inputs, so that only an identical stage resumes from it."""
        digest = hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]
        return self.folder / f"{stage}-{digest}.pt"
