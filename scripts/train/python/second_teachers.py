"""Judges the refining rows by the student together with a base-size encoder, whose errors differ from its own."""

import torch
from torch import Tensor
from transformers import AutoConfig

from classifier import CHECK_WORTHY, Classifier
from fit import save, say
from frozen import frozen_vectors
from job import Job, Refining, RefiningRow
from targets import Targets

# An encoder's last quarter knows more of its pre-training task than of ours.
QUARTERS = (1, 2, 3)
PENALTY = 700
STEPS = 60


def regression_logits(vectors: Tensor, rows: list[RefiningRow]) -> Tensor:
    """Fits a linear head on the frozen vectors, which costs a small part of what fine-tuning would."""
    features = (vectors - vectors.mean(0)) / vectors.std(0)
    targets = Targets(rows, {})
    weight, bias = torch.zeros(features.shape[1], requires_grad=True), torch.zeros(1, requires_grad=True)
    optimizer = torch.optim.LBFGS([weight, bias], max_iter=STEPS, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimizer.zero_grad()
        total = targets.check_worthy_loss(features @ weight + bias) + PENALTY * weight.square().sum()
        torch.autograd.backward(total)
        return total

    optimizer.step(loss)  # type: ignore[no-untyped-call]
    return (features @ weight + bias).detach()


def judgments_of(job: Job, data: Refining, student: Classifier) -> dict[str, float]:
    """By text, for each row that names its domain: the mean of the two logits."""
    file = job.stage_file("joint-judgments", job.recipe, job.rows, data)
    if not file.exists():
        judgments: dict[str, float] = {}
        for domain, encoder in data.teachers.items():
            rows = list({row.text: row for row in data.rows if row.domain == domain}.values())
            texts = [row.text for row in rows]
            say(f"teachers: judging {len(rows)} rows of {domain}")
            depths = tuple(AutoConfig.from_pretrained(encoder).num_hidden_layers * quarter // 4 for quarter in QUARTERS)
            second = regression_logits(frozen_vectors(job, encoder, depths, texts), rows)
            own = student.predict(texts)[0][:, CHECK_WORTHY]
            judgments.update(zip(texts, ((own + second) / 2).tolist(), strict=True))
        save(judgments, file)
    stored: dict[str, float] = torch.load(file)
    return stored
