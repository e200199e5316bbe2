"""Removes the feed-forward units that the others can best stand in for: Optimal Brain Surgeon, a unit at a time."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from classifier import Classifier

# Keeps the covariance invertible, as a share of its mean variance.
DAMPING = 0.01


def unit_moments(model: Classifier, texts: Sequence[str]) -> list[tuple[Tensor, Tensor]]:
    """For each layer, the mean and the covariance of its units over the texts' tokens."""
    layers = model.encoder.encoder.layer
    seen: dict[nn.Module, list[Tensor]] = {layer.intermediate: [] for layer in layers}
    hooks = [units.register_forward_hook(lambda module, _, out: seen[module].append(out[0])) for units in seen]
    # One text at a time, so that no padding is counted.
    for ids in model.tokenize(texts):
        model.encoder(torch.tensor([ids], device=model.encoder.device))
    for hook in hooks:
        hook.remove()
    return [(tokens.mean(0), tokens.T.cov()) for tokens in map(torch.cat, seen.values())]


def narrow_layer(layer: Any, mean: Tensor, covariance: Tensor, width: int) -> None:
    widen, merge = layer.intermediate.dense, layer.output.dense
    damping = DAMPING * covariance.diag().mean() * torch.eye(len(mean), device=mean.device)
    inverse = torch.linalg.inv((covariance + damping).double())
    weight = merge.weight.double()
    kept = torch.ones_like(mean, dtype=torch.bool)
    for _ in range(len(mean) - width):
        unit = (weight.square().sum(0) / inverse.diag()).where(kept, torch.inf).argmin()
        stand_ins = inverse[unit] / inverse[unit, unit]
        weight.addr_(weight[:, unit].clone(), stand_ins, alpha=-1)
        inverse.addr_(inverse[:, unit].clone(), stand_ins, alpha=-1)
        kept[unit] = False
    merge.bias += (merge.weight - weight.float()) @ mean
    merge.weight = nn.Parameter(weight[:, kept].float())
    widen.weight, widen.bias = nn.Parameter(widen.weight[kept]), nn.Parameter(widen.bias[kept])


@torch.no_grad()
def narrow(model: Classifier, texts: Sequence[str], width: int) -> None:
    if width >= model.encoder.config.intermediate_size:
        return
    model.eval()
    for layer, moments in zip(model.encoder.encoder.layer, unit_moments(model, texts), strict=True):
        narrow_layer(layer, *moments, width)
    model.encoder.config.intermediate_size = width
