"""Started by the benchmark as `export_stock.py NAME FOLDER`: a plain int8 export, as Transformers.js models have."""

import io
import logging
import sys
import warnings
from pathlib import Path

import onnx
import torch
import transformers
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from export import write_int8

INPUTS = ["input_ids", "attention_mask", "token_type_ids"]


class LogitsOnly(torch.nn.Module):
    """Builds the attention mask itself, because the library's own masking does not trace."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.model = AutoModelForSequenceClassification.from_pretrained(name, attn_implementation="eager")

    def forward(self, ids: torch.Tensor, mask: torch.Tensor, types: torch.Tensor) -> torch.Tensor:
        bert = self.model.bert
        states = bert.encoder(bert.embeddings(ids, types), (1.0 - mask[:, None, None, :]) * -10000.0)[0]
        logits: torch.Tensor = self.model.classifier(bert.pooler(states))
        return logits


def export_stock(name: str, folder: Path) -> None:
    tokenizer = AutoTokenizer.from_pretrained(name)
    classifier = LogitsOnly(name).eval()
    example = tokenizer("An example.", return_tensors="pt", return_token_type_ids=True)
    exported = io.BytesIO()
    torch.onnx.export(
        classifier,
        tuple(example[key] for key in INPUTS),
        exported,  # type: ignore[arg-type]
        input_names=INPUTS,
        output_names=["logits"],
        dynamic_axes={key: {0: "batch", 1: "tokens"} for key in INPUTS},
        opset_version=14,
        dynamo=False,
    )
    tokenizer.save_pretrained(folder)
    classifier.model.config.id2label = {0: "no", 1: "yes"}
    classifier.model.config.save_pretrained(folder)
    write_int8(onnx.load_from_string(exported.getvalue()), folder / "onnx" / "model_quantized.onnx")


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    warnings.simplefilter("ignore")
    transformers.logging.disable_progress_bar()
    export_stock(sys.argv[1], Path(sys.argv[2]))
