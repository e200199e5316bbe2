"""Writes a classifier as an ONNX graph of ONNX Runtime's fused BERT operators, for one unpadded text."""

from typing import Any

import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from classifier import CHECK_WORTHY, CLAIM, Classifier

FUSED = "com.microsoft"
HEAD_NODE = "head"
MODEL_FILE = "onnx/model_quantized.onnx"


class Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.weights: list[TensorProto] = []

    def add(self, operator: str, *inputs: str | Tensor, name: str = "", **attributes: Any) -> str:
        name = name or f"{operator}_{len(self.nodes)}"
        names = [value if isinstance(value, str) else self.weight(value) for value in inputs]
        self.nodes.append(helper.make_node(operator, names, [name], name, **attributes))
        return name

    def weight(self, value: Tensor) -> str:
        self.weights.append(numpy_helper.from_array(value.detach().cpu().numpy(), f"weight_{len(self.weights)}"))
        return self.weights[-1].name

    def add_and_normalise(self, states: str, residual: str, norm: nn.LayerNorm, *bias: Tensor) -> str:
        return self.add(
            "SkipLayerNormalization", states, residual, norm.weight, norm.bias, *bias, domain=FUSED, epsilon=norm.eps
        )


def word_vectors(graph: Graph, table: Tensor) -> str:
    """int8 with a scale per word: one scale for the whole table would flatten the short vectors."""
    scales = table.abs().amax(1, keepdim=True).clamp_min(1e-8) / 127
    rows = graph.add("Gather", (table / scales).round().to(torch.int8), "input_ids")
    return graph.add("Mul", graph.add("Cast", rows, to=TensorProto.FLOAT), graph.add("Gather", scales, "input_ids"))


def position_vectors(graph: Graph, model: Classifier) -> str:
    embeddings = model.encoder.embeddings
    # RoBERTa's positions start after its padding id; BERT's start at 0.
    first = getattr(embeddings, "padding_idx", -1) + 1
    table = embeddings.position_embeddings.weight[first : first + model.max_tokens]
    table = table + embeddings.token_type_embeddings.weight[0]
    return graph.add("Slice", table[None], torch.tensor([0, 0]), graph.add("Shape", "input_ids"))


def transformer_layer(graph: Graph, states: str, layer: Any) -> str:
    attention, merge = layer.attention.self, layer.attention.output
    projections = (attention.query, attention.key, attention.value)
    attended = graph.add(
        "Attention",
        states,
        torch.cat([projection.weight for projection in projections]).T,
        torch.cat([projection.bias for projection in projections]),
        domain=FUSED,
        num_heads=attention.num_attention_heads,
    )
    merged = graph.add("MatMul", attended, merge.dense.weight.T)
    states = graph.add_and_normalise(merged, states, merge.LayerNorm, merge.dense.bias)
    widened = graph.add("MatMul", states, layer.intermediate.dense.weight.T)
    activated = graph.add("BiasGelu", widened, layer.intermediate.dense.bias, domain=FUSED)
    narrowed = graph.add("MatMul", activated, layer.output.dense.weight.T)
    return graph.add_and_normalise(narrowed, states, layer.output.LayerNorm, layer.output.dense.bias)


def pooled_outputs(graph: Graph, model: Classifier, depths: list[str], knows_claims: bool) -> dict[str, int]:
    """Adds the embedding and each signal that had labels to learn from. Returns their names and widths."""
    widths: dict[str, int] = {}

    def linear(name: str, source: str, weight: Tensor, bias: Tensor) -> None:
        graph.add("Add", graph.add("MatMul", source, weight.T, name=f"{HEAD_NODE}_{name}"), bias, name=name)
        widths[name] = len(bias)

    *lower, pooled = (graph.add("ReduceMean", depths[depth], axes=[1], keepdims=0) for depth in model.tapped_depths())
    if model.projection:
        linear("embedding", graph.add("Concat", *lower, pooled, axis=1), model.projection.weight, model.projection.bias)
    else:
        widths[graph.add("Identity", pooled, name="embedding")] = model.heads.in_features
    if knows_claims:
        linear("claim_logit", pooled, model.heads.weight[[CLAIM]], model.heads.bias[[CLAIM]])
    if model.harm_head:
        linear("harm_logit", pooled, model.harm_head.weight, model.harm_head.bias)
    return widths


def onnx_model(model: Classifier, kept_pieces: list[int], knows_claims: bool) -> onnx.ModelProto:
    graph = Graph()
    embeddings = model.encoder.embeddings
    words = word_vectors(graph, embeddings.word_embeddings.weight[kept_pieces])
    graph.add("ReduceMean", words, name="word_vector", axes=[0, 1], keepdims=0)
    depths = [graph.add_and_normalise(words, position_vectors(graph, model), embeddings.LayerNorm)]
    for layer in model.encoder.encoder.layer:
        depths.append(transformer_layer(graph, depths[-1], layer))
    # The head is linear, so the mean of the tokens' logits is the logit of the pooled vector.
    shares = graph.add("MatMul", depths[-1], model.heads.weight[CHECK_WORTHY], name=HEAD_NODE)
    graph.add("Add", shares, model.heads.bias[CHECK_WORTHY], name="token_logits")

    widths = pooled_outputs(graph, model, depths, knows_claims)

    inputs = [helper.make_tensor_value_info("input_ids", TensorProto.INT32, [1, "tokens"])]
    outputs = [
        helper.make_tensor_value_info("token_logits", TensorProto.FLOAT, [1, "tokens"]),
        helper.make_tensor_value_info("word_vector", TensorProto.FLOAT, [model.heads.in_features]),
        *(helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, width]) for name, width in widths.items()),
    ]
    return helper.make_model(
        helper.make_graph(graph.nodes, "kalbur", inputs, outputs, graph.weights),
        opset_imports=[helper.make_opsetid("", 14), helper.make_opsetid(FUSED, 1)],
        ir_version=8,
    )
