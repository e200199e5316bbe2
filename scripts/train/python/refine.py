"""The last stage: narrows the student, teaches it an ordinary timeline, and adds the harm head and the embedding."""

import random
from itertools import chain

import torch
from torch import Tensor, nn
from torch.nn.functional import cosine_similarity, cross_entropy, mse_loss, normalize

from classifier import CHECK_WORTHY, DEVICE, TAPS, Classifier
from fit import BATCH_SIZE, Schedule, descend, report_held_out
from frozen import frozen_vectors
from job import Job, Refining, RefiningRow
from narrow import narrow
from refining_batches import Batch, refining_batches
from second_teachers import judgments_of
from targets import Targets

LEARNING_RATE_TIMES_WIDTH = 0.04
MEANING_WEIGHT = 1.5
PARAPHRASE_WEIGHT = 0.4
SWAP_WEIGHT = 1.0
TEMPERATURE = 0.05
RIDGE_PENALTY = 30
# Half of BERT's. On held-out rows that costs nothing, and a quarter costs 0.012 in average precision.
UNITS_TIMES_WIDTH = 2
NARROWING_TEXTS = 1000
PROJECTION_TEXTS = 8000
# Texts of a paraphrase batch differ in length, so they run in parts to waste less on padding.
PART_SIZE = BATCH_SIZE // 3 + 1


def tapped_vectors(student: Classifier, texts: list[str], part_size: int) -> Tensor:
    sequences = student.tokenize(texts)
    order = torch.tensor([len(ids) for ids in sequences]).argsort(stable=True)
    depths = student.tapped_depths()
    batches = ([sequences[at] for at in part] for part in torch.split(order, part_size))
    parts = [torch.cat(student.pool(batch, depths), 1) for batch in batches]
    return torch.cat(parts)[order.argsort()]


@torch.no_grad()
def first_projection(student: Classifier, meanings: dict[str, Tensor]) -> nn.Linear:
    """Starts from the ridge regression of the meanings on the student's vectors."""
    taps, targets = tapped_vectors(student, list(meanings), BATCH_SIZE).cpu(), torch.stack(list(meanings.values()))
    centred = taps - taps.mean(0)
    ridge = RIDGE_PENALTY * torch.eye(taps.shape[1])
    weight = torch.linalg.solve(centred.T @ centred + ridge, centred.T @ targets).T
    projection = nn.Linear(taps.shape[1], targets.shape[1])
    projection.load_state_dict({"weight": weight, "bias": targets.mean(0) - weight @ taps.mean(0)})
    return projection


def refine(job: Job, data: Refining, student: Classifier) -> None:
    recipe = job.recipe
    rng = random.Random(recipe.seed)
    judgments = judgments_of(job, data, student)
    texts = list(dict.fromkeys(row.text for row in chain(data.rows, *data.paraphrases) if row.keeps_meaning))
    meanings = dict(zip(texts, frozen_vectors(job, recipe.encoder, (-1,), texts), strict=True))

    torch.manual_seed(recipe.seed)
    shuffled = rng.sample(texts, len(texts))
    narrow(student, shuffled[:NARROWING_TEXTS], UNITS_TIMES_WIDTH * student.heads.in_features)
    projection = first_projection(student, {text: meanings[text] for text in shuffled[:PROJECTION_TEXTS]})
    student.projection = projection
    harm_head = student.harm_head = nn.Linear(student.heads.in_features, 1)
    student.to(DEVICE)

    def run(rows: list[RefiningRow], part_size: int) -> tuple[Tensor, Tensor, Tensor]:
        """Returns the rows' own loss, their check-worthiness logits and their embeddings."""
        taps = tapped_vectors(student, [row.text for row in rows], part_size)
        pooled = taps.chunk(TAPS, 1)[-1]
        logits, embeddings = torch.cat([student.heads(pooled), harm_head(pooled)], 1), projection(taps)
        targets = Targets(rows, judgments)
        loss = targets.check_worthy_loss(logits[:, CHECK_WORTHY]) + targets.signal_loss(logits[:, 1:])
        if kept := [at for at, row in enumerate(rows) if row.keeps_meaning]:
            wanted = torch.stack([meanings[rows[at].text] for at in kept]).to(DEVICE)
            loss = loss + MEANING_WEIGHT * (1 - cosine_similarity(embeddings[kept], wanted)).sum()
        return loss / len(rows), logits[:, CHECK_WORTHY], normalize(embeddings)

    def loss(batch: Batch) -> Tensor:
        part_size = PART_SIZE if batch.kind == "paraphrases" else BATCH_SIZE
        losses, logits, embeddings = zip(*(run(rows, part_size) for rows in batch.sides), strict=True)
        if batch.kind == "swaps":
            return torch.stack(losses).sum() + SWAP_WEIGHT * mse_loss(*logits)
        if batch.kind == "paraphrases":
            likeness = embeddings[0] @ embeddings[1].T / TEMPERATURE
            told_apart = cross_entropy(likeness, torch.arange(len(likeness), device=DEVICE))
            return torch.stack(losses).mean() + PARAPHRASE_WEIGHT * told_apart
        return torch.stack(losses).sum()

    schedule = Schedule(1, LEARNING_RATE_TIMES_WIDTH / student.heads.in_features, recipe.seed)
    checkpoint = job.stage_file("refined", recipe, job.rows, schedule, data)
    descend("refining", student, refining_batches(student, data, recipe.seed), loss, schedule, checkpoint)
    report_held_out("refined student", student, job.held_out)
