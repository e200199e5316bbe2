"""Started by the benchmark as `score_stock.py NAME THREADS`: scores JSON Lines, and prints the seconds it took."""

import json
import logging
import sys
import time

import torch
import transformers
from transformers import AutoModelForSequenceClassification, AutoTokenizer

BATCH = 16


@torch.inference_mode()
def seconds_to_score(name: str, texts: list[str]) -> float:
    """Batches are sorted by length, so that little of them is padding. Loading and a warm-up are not timed."""
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForSequenceClassification.from_pretrained(name).eval()
    model(**tokenizer(texts[:BATCH], padding=True, truncation=True, return_tensors="pt"))

    start = time.perf_counter()
    rows = sorted(tokenizer(texts, truncation=True)["input_ids"], key=len)
    for at in range(0, len(rows), BATCH):
        model(**tokenizer.pad({"input_ids": rows[at : at + BATCH]}, return_tensors="pt")).logits.softmax(-1)
    return time.perf_counter() - start


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    transformers.logging.disable_progress_bar()
    torch.set_num_threads(int(sys.argv[2]))
    print(seconds_to_score(sys.argv[1], [json.loads(line)["text"] for line in sys.stdin.buffer]))
