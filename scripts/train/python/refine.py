"""The last stage: widens the student to an ordinary timeline, and adds the harm head and the embedding."""

from itertools import chain

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cosine_similarity, cross_entropy, mse_loss, normalize

from classifier import CHECK_WORTHY, DEVICE, TAPS, Classifier
from fit import BATCH_SIZE, Schedule, descend, report_held_out
from job import Job, Refining, RefiningRow
from meanings import meanings
from refining_batches import Batch, refining_batches
from teach import Teacher

LEARNING_RATE_TIMES_WIDTH = 0.03
# Check-worthy, claim, harm.
HEAD_WEIGHTS = (1.0, 0.3, 0.5)
# Where a row has a label and the teacher's judgment, the label's part of the target.
LABEL_SHARE = 0.5
MEANING_WEIGHT = 2.0
PARAPHRASE_WEIGHT = 0.4
SWAP_WEIGHT = 1.0
TEMPERATURE = 0.05
RIDGE_PENALTY = 100
# Texts of a paraphrase batch differ in length, so they run in parts to waste less on padding.
PART_SIZE = BATCH_SIZE // 3 + 1


def first_projection(pooled: Tensor, targets: Tensor) -> nn.Linear:
    """Starts from the ridge regression of the meanings on the teacher's vectors, which the student's resemble."""
    width = pooled.shape[1]
    centred = pooled - pooled.mean(0)
    weight = torch.linalg.solve(centred.T @ centred + RIDGE_PENALTY * torch.eye(width), centred.T @ targets).T
    projection = nn.Linear(TAPS * width, width)
    bias = targets.mean(0) - weight @ pooled.mean(0)
    projection.load_state_dict({"weight": nn.functional.pad(weight, ((TAPS - 1) * width, 0)), "bias": bias})
    return projection


def head_loss(rows: list[RefiningRow], logits: Tensor, judgments: Tensor) -> Tensor:
    """Labels count with their collection's offset, the teacher's logits without. What is missing costs nothing."""
    values = [[torch.nan if value is None else value for value in (row.target, row.claim, row.harm)] for row in rows]
    labels = torch.tensor(values, dtype=torch.float, device=DEVICE)
    offsets = torch.tensor([[row.offset, 0.0, 0.0] for row in rows], device=DEVICE)
    weights = torch.tensor(HEAD_WEIGHTS, device=DEVICE)
    label_share = ~labels.isnan() * torch.where(judgments.isnan(), 1.0, LABEL_SHARE)
    teacher_share = ~judgments.isnan() * (1 - label_share)
    return (
        binary_cross_entropy_with_logits(logits + offsets, labels.nan_to_num(), weights * label_share, reduction="sum")
        + binary_cross_entropy_with_logits(
            logits, judgments.nan_to_num().sigmoid(), weights * teacher_share, reduction="sum"
        )
    ) / len(rows)


def refine(job: Job, data: Refining, student: Classifier, teacher: Teacher) -> None:
    recipe = job.recipe
    judged = {row.text: at for at, row in enumerate(job.rows)}
    # The last row stands for every text that the teacher has not judged, and the last column for harm.
    judgments = nn.functional.pad(teacher.logits, (0, 1, 0, 1), value=torch.nan).to(DEVICE)
    texts = list(
        dict.fromkeys(row.text for row in chain(data.rows, *data.paraphrases, *data.swaps) if row.keeps_meaning)
    )
    meaning = dict(zip(texts, meanings(job, texts), strict=True))

    torch.manual_seed(recipe.seed)
    both = [text for text in texts if text in judged]
    projection = student.projection = first_projection(
        teacher.pooled[[judged[text] for text in both]], torch.stack([meaning[text] for text in both])
    )
    harm_head = student.harm_head = nn.Linear(student.heads.in_features, 1)
    student.to(DEVICE)

    def run(rows: list[RefiningRow], part_size: int) -> tuple[Tensor, Tensor, Tensor]:
        """Returns the rows' own loss, their check-worthiness logits and their embeddings."""
        sequences = student.tokenize([row.text for row in rows])
        order = torch.tensor([len(ids) for ids in sequences]).argsort(stable=True)
        parts = [torch.cat(student.pool([sequences[at] for at in part]), 1) for part in torch.split(order, part_size)]
        taps = torch.cat(parts)[order.argsort()]
        pooled = taps.chunk(TAPS, 1)[-1]
        logits, embeddings = torch.cat([student.heads(pooled), harm_head(pooled)], 1), projection(taps)
        loss = head_loss(rows, logits, judgments[[judged.get(row.text, -1) for row in rows]])
        if kept := [at for at, row in enumerate(rows) if row.keeps_meaning]:
            targets = torch.stack([meaning[rows[at].text] for at in kept]).to(DEVICE)
            loss = loss + MEANING_WEIGHT * (1 - cosine_similarity(embeddings[kept], targets)).sum() / len(rows)
        return loss, logits[:, CHECK_WORTHY], normalize(embeddings)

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
