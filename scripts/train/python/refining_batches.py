"""Deals the refining rows and pairs into batches."""

import random
from typing import Literal, NamedTuple

import torch
from torch.nn.functional import normalize

from classifier import Classifier
from fit import batches_of_like_length
from job import Pair, Refining, RefiningRow

PAIRS_PER_BATCH = 32


class Batch(NamedTuple):
    kind: Literal["rows", "paraphrases", "swaps"]
    # One list of rows, or the pairs' first rows and their second rows.
    sides: list[list[RefiningRow]]


@torch.no_grad()
def pairs_of_like_topic(model: Classifier, pairs: list[Pair], rng: random.Random) -> list[list[Pair]]:
    """A claim is told from the others in its batch, which teaches most when they are near. No claim comes twice."""
    words = model.encoder.embeddings.word_embeddings.weight
    claims = [claim.text for _, claim in pairs]
    vectors = torch.stack([words[ids].mean(0) for ids in model.tokenize(claims)]).cpu()
    vectors = normalize(vectors - vectors.mean(0))
    left = set(range(len(pairs)))
    batches: list[list[Pair]] = []
    for first in rng.sample(range(len(pairs)), len(pairs)):
        chosen: dict[str, int] = {}
        if first not in left:
            continue
        for row in [first, *(vectors @ vectors[first]).argsort(descending=True, stable=True).tolist()]:
            if row in left and len(chosen) < PAIRS_PER_BATCH:
                chosen.setdefault(claims[row], row)
        left.difference_update(chosen.values())
        batches.append([pairs[row] for row in chosen.values()])
    return [batch for batch in batches if len(batch) > PAIRS_PER_BATCH // 4]


def refining_batches(model: Classifier, data: Refining, seed: int) -> list[Batch]:
    rng = random.Random(seed)

    def by_length(rows: list[RefiningRow]) -> list[list[int]]:
        return batches_of_like_length(model.tokenize([row.text for row in rows]), rng)

    def sides(pairs: list[Pair]) -> list[list[RefiningRow]]:
        return [[first for first, _ in pairs], [second for _, second in pairs]]

    batches = [
        *(Batch("rows", [[data.rows[at] for at in batch]]) for batch in by_length(data.rows)),
        *(Batch("swaps", sides([data.swaps[at] for at in batch])) for batch in by_length(sides(data.swaps)[0])),
        *(Batch("paraphrases", sides(pairs)) for pairs in pairs_of_like_topic(model, data.paraphrases, rng)),
    ]
    return rng.sample(batches, len(batches))
