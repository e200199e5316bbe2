"""Trains the shallow student to agree with the labels and with its teacher."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, mse_loss

from classifier import DEVICE, Classifier
from fit import Schedule, fit, report_held_out
from job import Job
from teach import HEAD_WEIGHTS, Labels, Teacher

LEARNING_RATE_TIMES_WIDTH = 0.046
LABEL_WEIGHT = 0.25
VECTOR_WEIGHT = 1.0


def distil(job: Job, teacher: Teacher, layers: int) -> Classifier:
    """The teacher is the same encoder at full depth, so it also gives the starting weights and target vectors."""
    recipe = job.recipe
    student = Classifier.pretrained(recipe.encoder, recipe.max_tokens, dropout=0.0)
    student.load_state_dict(teacher.state, strict=False)
    student.keep_layers(layers)

    labels = Labels(job.rows)
    soft_targets = teacher.logits.sigmoid().to(DEVICE)
    vectors = teacher.pooled.to(DEVICE)
    spread = vectors.var(0).mean()
    head_weights = torch.tensor(HEAD_WEIGHTS, device=DEVICE)

    def loss(batch: list[int], logits: Tensor, pooled: Tensor) -> Tensor:
        return (
            binary_cross_entropy_with_logits(logits, soft_targets[batch], head_weights)
            + LABEL_WEIGHT * labels.loss(batch, logits)
            + VECTOR_WEIGHT * mse_loss(pooled, vectors[batch]) / spread
        )

    schedule = Schedule(recipe.epochs, LEARNING_RATE_TIMES_WIDTH / student.heads.in_features, recipe.seed)
    inputs = (recipe.encoder, recipe.layers, recipe.max_tokens, schedule, job.rows)
    checkpoint = job.stage_file("student", *inputs, LABEL_WEIGHT, VECTOR_WEIGHT)
    fit("student", student, [row.text for row in job.rows], loss, schedule, checkpoint)
    report_held_out("student", student, job.held_out)
    return student
