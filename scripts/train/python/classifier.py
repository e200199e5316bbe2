"""An encoder with mean pooling and linear heads."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

CHECK_WORTHY, CLAIM = 0, 1
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
# Few distinct shapes let the CPU reuse its compiled kernels.
PAD_TO_MULTIPLE_OF = 4
TAPS = 4


def fast_precision() -> torch.autocast:
    """bfloat16 where the hardware has it; emulated, it is slower than float32."""
    native = torch.cuda.is_bf16_supported() if DEVICE.type == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=native)


class Classifier(nn.Module):
    def __init__(self, encoder: Any, tokenizer: Any, max_tokens: int) -> None:
        super().__init__()
        self.encoder, self.tokenizer, self.max_tokens = encoder, tokenizer, max_tokens
        # Frozen word vectors keep words that training never saw in the same space as those it did.
        self.encoder.embeddings.word_embeddings.requires_grad_(False)
        self.heads = nn.Linear(self.encoder.config.hidden_size, 2)
        self.harm_head: nn.Linear | None = None
        self.projection: nn.Linear | None = None
        self.to(DEVICE)

    @staticmethod
    def pretrained(name: str, max_tokens: int, dropout: float) -> "Classifier":
        encoder = AutoModel.from_pretrained(
            name, add_pooling_layer=False, hidden_dropout_prob=dropout, attention_probs_dropout_prob=0.0
        )
        return Classifier(encoder, AutoTokenizer.from_pretrained(name), max_tokens)

    def keep_layers(self, count: int) -> None:
        """Keeps evenly spaced layers, the last among them."""
        layers = self.encoder.encoder.layer
        count = min(count, len(layers))
        kept = [layers[(index + 1) * len(layers) // count - 1] for index in range(count)]
        self.encoder.encoder.layer = nn.ModuleList(kept)
        self.encoder.config.num_hidden_layers = count

    def tokenize(self, texts: Sequence[str]) -> list[list[int]]:
        ids: list[list[int]] = self.tokenizer(list(texts), truncation=True, max_length=self.max_tokens)["input_ids"]
        return ids

    def learned_state(self) -> dict[str, Tensor]:
        return {name: value.detach() for name, value in self.named_parameters() if value.requires_grad}

    def tapped_depths(self) -> list[int]:
        """The embedding draws on these layers' outputs, the last among them: the low ones still know the topic."""
        return [tap * self.encoder.config.num_hidden_layers // (TAPS - 1) for tap in range(TAPS)]

    def pool(self, sequences: Sequence[list[int]], depths: Sequence[int]) -> list[Tensor]:
        """Returns the texts' mean vectors at each depth."""
        batch = self.tokenizer.pad(
            {"input_ids": list(sequences)}, pad_to_multiple_of=PAD_TO_MULTIPLE_OF, return_tensors="pt"
        ).to(DEVICE)
        with fast_precision():
            states = self.encoder(**batch, output_hidden_states=True).hidden_states
        mask = batch["attention_mask"].unsqueeze(-1)
        return [(states[depth].float() * mask).sum(1) / mask.sum(1) for depth in depths]

    def forward(self, sequences: Sequence[list[int]]) -> tuple[Tensor, Tensor]:
        """Returns the heads' logits and the pooled vectors."""
        pooled = self.pool(sequences, [-1])[0]
        return self.heads(pooled), pooled

    @torch.no_grad()
    def predict(self, texts: Sequence[str]) -> tuple[Tensor, Tensor]:
        self.eval()
        sequences = self.tokenize(texts)
        order = torch.tensor([len(ids) for ids in sequences]).argsort()
        results = [self([sequences[index] for index in batch]) for batch in torch.split(order, 64)]
        logits, pooled = (torch.cat(part).cpu()[order.argsort()] for part in zip(*results, strict=True))
        return logits, pooled
