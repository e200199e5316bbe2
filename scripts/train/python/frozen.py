"""Texts' mean vectors from an encoder that is not trained."""

import warnings
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from classifier import DEVICE, Classifier
from fit import save, say
from job import Job

TEXTS_PER_CHECKPOINT = 4000
# A batch shares its int8 scales, so it is kept small.
BATCH_SIZE = 8


def frozen_encoder(name: str, max_tokens: int, depth: int) -> Classifier:
    model = Classifier.pretrained(name, max_tokens, dropout=0.0).eval()
    layers = model.encoder.encoder.layer
    model.encoder.encoder.layer = layers[:depth] if depth > 0 else layers
    if DEVICE.type == "cpu" and "x86" in torch.backends.quantized.supported_engines:
        with warnings.catch_warnings(action="ignore"):
            int8 = {nn.Linear: torch.ao.quantization.per_channel_dynamic_qconfig}
            torch.ao.quantization.quantize_dynamic(model.encoder, int8, inplace=True)  # type: ignore[no-untyped-call]
    return model


@torch.no_grad()
def frozen_vectors(job: Job, name: str, depths: tuple[int, ...], texts: Sequence[str]) -> Tensor:
    """The vectors at these depths, side by side; -1 is the last. They are stored by text, and serve later runs."""
    file = job.stage_file("vectors", name, depths, job.recipe.max_tokens)
    known: dict[str, Tensor] = torch.load(file) if file.exists() else {}
    if missing := [text for text in dict.fromkeys(texts) if text not in known]:
        model = frozen_encoder(name, job.recipe.max_tokens, depths[-1])
        ids = dict(zip(missing, model.tokenize(missing), strict=True))
        missing.sort(key=lambda text: len(ids[text]))
        for start in range(0, len(missing), BATCH_SIZE):
            batch = missing[start : start + BATCH_SIZE]
            vectors = torch.cat(model.pool([ids[text] for text in batch], depths), 1)
            known.update(zip(batch, vectors.half().cpu(), strict=True))
            if start % TEXTS_PER_CHECKPOINT == 0:
                say(f"{name}: text {start} of {len(missing)}")
                save(known, file)
        save(known, file)
    return torch.stack([known[text] for text in texts]).float()
