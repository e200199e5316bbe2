"""Shrinks a multilingual Unigram vocabulary to the pieces that Turkish, Arabic and English use."""

import json
import re
from collections import Counter
from typing import Any

from classifier import Classifier

OUR_SCRIPTS = re.compile(r"[▁ -~çğıöşüâîûéÇĞİÖŞÜÂÎÛ\u0621-\u064a،؛؟٪€£₺°–—]+")


def pruned_tokenizer(model: Classifier, texts: list[str], size: int) -> tuple[dict[str, Any], list[int]]:
    """
    Returns the tokenizer file and the old id of each piece that it keeps.

    Tomorrow's topics are new, so after the pieces that `texts` use come those that were most
    frequent in the encoder's own pre-training text. Single letters stay, so any word can be spelt.
    """
    tokenizer: dict[str, Any] = json.loads(model.tokenizer.backend_tokenizer.to_str())
    tokenizer.update(truncation=None, padding=None)
    if tokenizer["model"]["type"] != "Unigram":
        return tokenizer, list(range(len(model.tokenizer)))

    pieces: list[tuple[str, float]] = tokenizer["model"]["vocab"]
    uses = Counter(piece_id for ids in model.tokenize(texts) for piece_id in ids)
    # <s>, <pad>, </s> and <unk> come first and keep their ids; <mask> comes last and is never used.
    special = [token for token in tokenizer["added_tokens"] if token["id"] <= tokenizer["model"]["unk_id"]]
    candidates = [
        piece_id
        for piece_id, (piece, _) in enumerate(pieces)
        if piece_id >= len(special) and (uses[piece_id] > 2 or OUR_SCRIPTS.fullmatch(piece))
    ]
    candidates.sort(key=lambda at: (len(pieces[at][0]) == 1, uses[at], pieces[at][1]), reverse=True)
    kept = [token["id"] for token in special] + sorted(candidates[: size - len(special)])

    tokenizer["model"]["vocab"] = [[pieces[at][0], round(pieces[at][1], 4)] for at in kept]
    # The text arrives in NFKC already, which is what the normaliser's large table does.
    tokenizer.update(added_tokens=special, normalizer=None)
    return tokenizer, kept
