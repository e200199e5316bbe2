"""Writes the encoder's half of a pack, in the Transformers.js layout, and checks it against PyTorch."""

import json
from pathlib import Path

import numpy as np
import onnxruntime
from onnx import ModelProto, TensorProto
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer

from classifier import CHECK_WORTHY, Classifier
from fit import say
from graph import HEAD_NODE, MODEL_FILE, onnx_model
from job import Job
from vocabulary import pruned_tokenizer

CHECKED_ROWS = 200
LARGEST_MEDIAN_DRIFT = 0.25


def write_int8(model: ModelProto, path: Path, operators: list[str] | None = None) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    quantize_dynamic(
        model,
        path,
        op_types_to_quantize=operators,
        nodes_to_exclude=[node.name for node in model.graph.node if node.name.startswith(HEAD_NODE)],
        weight_type=QuantType.QInt8,
        per_channel=True,
        # Full-range weights overflow on x86 processors without VNNI.
        reduce_range=True,
        extra_options={"DefaultTensorType": TensorProto.FLOAT},
    )


def check_against_pytorch(model: Classifier, texts: list[str], model_file: Path, tokenizer_file: Path) -> None:
    session = onnxruntime.InferenceSession(model_file)
    tokenizer = Tokenizer.from_file(str(tokenizer_file))
    tokenizer.enable_truncation(model.max_tokens)
    exported = [
        session.run(["token_logits"], {"input_ids": np.array([tokenizer.encode(text).ids], np.int32)})[0].mean()
        for text in texts
    ]
    drift = np.median(np.abs(model.predict(texts)[0][:, CHECK_WORTHY].numpy() - exported))
    say(f"export: pruning and int8 move the median held-out logit by {drift:.3f}")
    if not drift <= LARGEST_MEDIAN_DRIFT:
        raise ValueError("the exported model disagrees with the trained one; only BERT and XLM-R encoders export")


def export(job: Job, model: Classifier, folder: Path) -> None:
    tokenizer, kept_pieces = pruned_tokenizer(model, [row.text for row in job.rows], job.recipe.vocabulary)
    model_file = folder / MODEL_FILE
    knows_claims = any(row.claim is not None for row in job.rows)
    write_int8(onnx_model(model, kept_pieces, knows_claims), model_file, ["MatMul", "Attention"])

    config = model.encoder.config
    shape = ("model_type", "hidden_size", "intermediate_size", "num_attention_heads", "num_hidden_layers")
    files = {
        "config.json": {key: getattr(config, key) for key in shape} | {"vocab_size": len(kept_pieces)},
        "tokenizer.json": tokenizer,
        "tokenizer_config.json": {"model_max_length": model.max_tokens},
    }
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")
    texts = [row.text for row in job.held_out]
    check_against_pytorch(model, texts[:: len(texts) // CHECKED_ROWS + 1], model_file, folder / "tokenizer.json")
