"""The gradient loop: seeded, with progress, resumable from a checkpoint."""

import random
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor

from classifier import CHECK_WORTHY, DEVICE, Classifier
from job import Row

BATCH_SIZE = 32
BATCHES_PER_LENGTH_SORT = 40
WARM_UP_SHARE = 0.08
# Heads that join a trained encoder must catch up with it.
LATE_HEAD_PACE = 4
SECONDS_PER_REPORT = 30
SECONDS_PER_CHECKPOINT = 180

# Takes a batch's row numbers, logits and pooled vectors.
Loss = Callable[[list[int], Tensor, Tensor], Tensor]
Batch = TypeVar("Batch")


@dataclass(frozen=True)
class Schedule:
    epochs: int
    learning_rate: float
    seed: int


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def save(value: object, path: Path) -> None:
    """An interrupted write must not replace a good checkpoint."""
    partial = path.with_suffix(".partial")
    torch.save(value, partial)
    partial.replace(path)


def batches_of_like_length(sequences: list[list[int]], rng: random.Random) -> list[list[int]]:
    shuffled = rng.sample(range(len(sequences)), len(sequences))
    span = BATCH_SIZE * BATCHES_PER_LENGTH_SORT
    batches: list[list[int]] = []
    for start in range(0, len(shuffled), span):
        ordered = sorted(shuffled[start : start + span], key=lambda row: len(sequences[row]))
        batches += [ordered[at : at + BATCH_SIZE] for at in range(0, len(ordered), BATCH_SIZE)]
    return rng.sample(batches, len(batches))


def report_held_out(name: str, model: Classifier, held_out: Sequence[Row]) -> None:
    logits = model.predict([row.text for row in held_out])[0][:, CHECK_WORTHY]
    loss = torch.nn.functional.binary_cross_entropy_with_logits(
        logits + torch.tensor([row.offset for row in held_out]), torch.tensor([row.target for row in held_out]).float()
    )
    say(f"{name}: held-out log loss {loss:.4f}")


def fit(name: str, model: Classifier, texts: Sequence[str], loss: Loss, schedule: Schedule, checkpoint: Path) -> None:
    sequences = model.tokenize(texts)
    rng = random.Random(schedule.seed)
    batches = [batch for _ in range(schedule.epochs) for batch in batches_of_like_length(sequences, rng)]
    descend(
        name, model, batches, lambda batch: loss(batch, *model([sequences[row] for row in batch])), schedule, checkpoint
    )


def descend(
    name: str,
    model: Classifier,
    batches: Sequence[Batch],
    loss: Callable[[Batch], Tensor],
    schedule: Schedule,
    checkpoint: Path,
) -> None:
    """One cycle: the learning rate climbs to the schedule's, then falls to nothing."""
    parameters = [value for value in model.parameters() if value.requires_grad]
    late = {value for head in (model.harm_head, model.projection) if head for value in head.parameters()}
    groups = [
        {"params": [value for value in parameters if (value in late) == is_late], "pace": pace}
        for is_late, pace in ((False, 1), (True, LATE_HEAD_PACE))
    ]
    optimizer = torch.optim.AdamW([group for group in groups if group["params"]], schedule.learning_rate, fused=True)
    first_step = 0
    if checkpoint.exists():
        state = torch.load(checkpoint, map_location=DEVICE)
        model.load_state_dict(state["model"], strict=False)
        first_step = state["step"]
        if first_step == len(batches):
            say(f"{name}: already trained")
            return
        optimizer.load_state_dict(state["optimizer"])
        say(f"{name}: resuming at step {first_step}")

    model.train()
    started = reported = saved = time.monotonic()
    for step in range(first_step, len(batches)):
        torch.manual_seed(schedule.seed * len(batches) + step)
        progress = (step + 0.5) / len(batches)
        rate = schedule.learning_rate * min(progress / WARM_UP_SHARE, (1 - progress) / (1 - WARM_UP_SHARE))
        for group in optimizer.param_groups:
            group["lr"] = rate * group.get("pace", 1)
        torch.autograd.backward(loss(batches[step]))
        torch.nn.utils.clip_grad_norm_(parameters, 1.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()

        now, done = time.monotonic(), step + 1
        if now - reported > SECONDS_PER_REPORT:
            minutes_left = (now - started) / (done - first_step) * (len(batches) - done) / 60
            say(f"{name}: step {done} of {len(batches)}, about {minutes_left:.0f} min left")
            reported = now
        if now - saved > SECONDS_PER_CHECKPOINT:
            save({"model": model.learned_state(), "optimizer": optimizer.state_dict(), "step": done}, checkpoint)
            saved = now
    save({"model": model.learned_state(), "step": len(batches)}, checkpoint)
