"""Fine-tunes a full-depth encoder on the labels, then has it judge every row."""

from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from classifier import DEVICE, Classifier
from fit import Schedule, fit, report_held_out, save, say
from job import Job, Row

HEAD_WEIGHTS = (1.0, 0.3)
DROPOUT = 0.1
# Wider encoders need smaller steps: this gives 6e-5 at width 384 and 3e-5 at 768.
LEARNING_RATE_TIMES_WIDTH = 0.023
# The CheckThat! paper's peak for a base-size encoder.
PAPER_RATE_TIMES_WIDTH = 2e-5 * 768


class Labels:
    """Both heads' targets for a list of rows; a missing label costs nothing."""

    def __init__(self, rows: list[Row]) -> None:
        values = [[torch.nan if value is None else float(value) for value in (row.target, row.claim)] for row in rows]
        targets = torch.tensor(values, device=DEVICE)
        self.weights = ~targets.isnan() * torch.tensor(HEAD_WEIGHTS, device=DEVICE)
        self.targets = targets.nan_to_num()
        self.offsets = torch.tensor([[row.offset, 0.0] for row in rows], device=DEVICE)

    def loss(self, batch: list[int], logits: Tensor) -> Tensor:
        return binary_cross_entropy_with_logits(logits + self.offsets[batch], self.targets[batch], self.weights[batch])


@dataclass(frozen=True)
class Teacher:
    state: dict[str, Tensor]
    logits: Tensor
    pooled: Tensor


def fine_tune(job: Job) -> tuple[Classifier, Path]:
    """Returns the encoder and its checkpoint."""
    recipe = job.recipe
    torch.manual_seed(recipe.seed)
    model = Classifier.pretrained(recipe.encoder, recipe.max_tokens, DROPOUT)
    rows = [row for row in job.rows if row.target is not None]
    labels = Labels(rows)
    rate_times_width = LEARNING_RATE_TIMES_WIDTH if recipe.layers else PAPER_RATE_TIMES_WIDTH
    schedule = Schedule(recipe.epochs, rate_times_width / model.heads.in_features, recipe.seed)
    checkpoint = job.stage_file("teacher", recipe.encoder, schedule, recipe.max_tokens, rows)
    fit(
        "teacher",
        model,
        [row.text for row in rows],
        lambda batch, logits, _pooled: labels.loss(batch, logits),
        schedule,
        checkpoint,
    )
    return model, checkpoint


def teach(job: Job) -> Teacher:
    model, checkpoint = fine_tune(job)
    judgments = job.stage_file("judgments", checkpoint.name, job.rows)
    if not judgments.exists():
        report_held_out("teacher", model, job.held_out)
        say(f"teacher: judging {len(job.rows)} rows")
        save(model.predict([row.text for row in job.rows]), judgments)
    return Teacher(model.learned_state(), *torch.load(judgments))
