"""The starting encoder's sentence vectors, which keep the pack's embedding fit for matching."""

from collections.abc import Sequence

import torch
from torch import Tensor

from classifier import Classifier
from fit import save, say
from job import Job

TEXTS_PER_CHECKPOINT = 4000


def meanings(job: Job, texts: Sequence[str]) -> Tensor:
    """A vector depends on its text alone, so they are stored by text and serve every later run."""
    recipe = job.recipe
    file = job.stage_file("meanings", recipe.encoder, recipe.max_tokens)
    known: dict[str, Tensor] = torch.load(file) if file.exists() else {}
    missing = [text for text in dict.fromkeys(texts) if text not in known]
    if missing:
        model = Classifier(recipe.encoder, recipe.max_tokens, dropout=0.0)
        for start in range(0, len(missing), TEXTS_PER_CHECKPOINT):
            say(f"starting encoder: text {start} of {len(missing)}")
            chunk = missing[start : start + TEXTS_PER_CHECKPOINT]
            known.update(zip(chunk, model.predict(chunk)[1].half(), strict=True))
            save(known, file)
    return torch.stack([known[text] for text in texts]).float()
