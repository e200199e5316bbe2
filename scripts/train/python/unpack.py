"""Reads an exported encoder back into PyTorch, so that training can go on from a pack."""

import json
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

from classifier import Classifier
from graph import MODEL_FILE


def weights_in(pack: Path) -> Iterator[Tensor]:
    """In the order in which `graph.py` writes them."""
    graph = onnx.load(pack / MODEL_FILE).graph
    stored = {weight.name: torch.tensor(numpy_helper.to_array(weight)).float() for weight in graph.initializer}
    for name in (f"weight_{number}" for number in count()):
        yield stored[name] if name in stored else stored[f"{name}_quantized"] * stored[f"{name}_scale"]


def fill(weights: Iterator[Tensor], *parameters: Tensor) -> None:
    for parameter in parameters:
        parameter.copy_(next(weights))


def fill_layer(weights: Iterator[Tensor], layer: Any) -> None:
    attention, merge, widen, narrow = layer.attention.self, layer.attention.output, layer.intermediate, layer.output
    projections = (attention.query, attention.key, attention.value)
    fill(iter(next(weights).T.chunk(3)), *(projection.weight for projection in projections))
    fill(iter(next(weights).chunk(3)), *(projection.bias for projection in projections))
    fill(weights, merge.dense.weight.T, merge.LayerNorm.weight, merge.LayerNorm.bias, merge.dense.bias)
    fill(weights, widen.dense.weight.T, widen.dense.bias)
    fill(weights, narrow.dense.weight.T, narrow.LayerNorm.weight, narrow.LayerNorm.bias, narrow.dense.bias)


@torch.no_grad()
def unpack(pack: Path) -> Classifier:
    """Every head starts as the check-worthiness head, the only one that every pack has."""
    weights = weights_in(pack)
    words, positions = next(weights) * next(weights), next(weights)[0]
    next(weights)  # Where the slice of positions starts.
    shape = json.loads((pack / "config.json").read_text(encoding="utf-8")) | {"model_type": "bert"}
    config = BertConfig(
        **shape, max_position_embeddings=len(positions), hidden_dropout_prob=0.0, attention_probs_dropout_prob=0.0
    )
    tokenizer = PreTrainedTokenizerFast(tokenizer_file=str(pack / "tokenizer.json"))
    tokenizer.pad_token = tokenizer.convert_ids_to_tokens(0)
    model = Classifier(BertModel(config, add_pooling_layer=False), tokenizer, len(positions))

    embeddings = model.encoder.embeddings
    fill(iter((words, positions)), embeddings.word_embeddings.weight, embeddings.position_embeddings.weight)
    nn.init.zeros_(embeddings.token_type_embeddings.weight)
    fill(weights, embeddings.LayerNorm.weight, embeddings.LayerNorm.bias)
    for layer in model.encoder.encoder.layer:
        fill_layer(weights, layer)
    fill(weights, model.heads.weight, model.heads.bias)
    return model
