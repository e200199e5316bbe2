"""What the refining stage asks of the heads, from whichever of its sources a row has."""

from collections.abc import Iterable

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from job import RefiningRow

# A collection's label, a language model's grade, and the teachers' judgment.
SOURCE_WEIGHTS = (1.0, 0.7, 1.3)
# Claim, harm.
SIGNAL_WEIGHTS = (0.3, 0.5)


def with_gaps(rows: Iterable[Iterable[float | None]]) -> Tensor:
    return torch.tensor([[torch.nan if value is None else float(value) for value in row] for row in rows])


class Targets:
    """What is missing costs nothing. Each loss is a sum over the rows."""

    def __init__(self, rows: list[RefiningRow], judgments: dict[str, float]) -> None:
        sources = with_gaps((row.target, row.grade, judgments.get(row.text)) for row in rows)
        sources[:, -1].sigmoid_()
        weights = ~sources.isnan() * torch.tensor(SOURCE_WEIGHTS)
        self.shares = weights / weights.sum(1, keepdim=True).clamp_min(1e-6)
        self.sources = sources.nan_to_num()
        # Only a collection's own label carries that collection's offset.
        self.offsets = torch.tensor([[row.offset, 0.0, 0.0] for row in rows])
        self.signals = with_gaps((row.claim, row.harm) for row in rows)

    def check_worthy_loss(self, logits: Tensor) -> Tensor:
        shifted = logits.cpu()[:, None] + self.offsets
        return binary_cross_entropy_with_logits(shifted, self.sources, self.shares, reduction="sum")

    def signal_loss(self, logits: Tensor) -> Tensor:
        weights = ~self.signals.isnan() * torch.tensor(SIGNAL_WEIGHTS)
        return binary_cross_entropy_with_logits(logits.cpu(), self.signals.nan_to_num(), weights, reduction="sum")
