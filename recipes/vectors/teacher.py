"""Sentence encoders, whose embeddings are cached outside the checkout."""

import hashlib
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import torch

from arrays import Floats
from places import CACHE

# Side by side, these two teach half a point more than either does alone.
ENGLISH = ["sentence-transformers/all-MiniLM-L6-v2", "sentence-transformers/all-mpnet-base-v2"]
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
TRANSLATING = "sentence-transformers/LaBSE"

# Texts in one file of the cache, so that a stopped run loses little.
CHUNK = 8192
BATCH_TOKENS = 768


def has_bfloat16() -> bool:
    """Without the processor's help, it is much slower than single precision."""
    return bool(torch.cpu._is_avx512_bf16_supported())


@cache
def load(name: str) -> tuple[Any, Any]:
    from transformers import AutoModel, AutoTokenizer

    dtype = torch.bfloat16 if has_bfloat16() else torch.float32
    return AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name, dtype=dtype).eval()


def run(name: str, texts: Sequence[str]) -> Floats:
    """The mean of each text's token states. A batch holds texts of one length, and no padding."""
    tokenizer, model = load(name)
    tokens = tokenizer(list(texts), truncation=True, max_length=64)["input_ids"]
    lengths = np.array([len(ids) for ids in tokens])
    means = np.empty((len(texts), model.config.hidden_size), np.float32)
    with torch.inference_mode():
        for length in np.unique(lengths):
            alike = np.flatnonzero(lengths == length)
            size = BATCH_TOKENS // length
            for batch in np.split(alike, range(size, len(alike), size)):
                states = model(input_ids=torch.tensor([tokens[i] for i in batch]))
                means[batch] = states.last_hidden_state.float().mean(1).numpy()
    return means


def embed(name: str, texts: Sequence[str]) -> Floats:
    chunks = []
    for start in range(0, len(texts), CHUNK):
        chunk = texts[start : start + CHUNK]
        digest = hashlib.sha256("\n".join([name, *chunk]).encode()).hexdigest()
        file = CACHE / f"{digest[:24]}.npy"
        if not file.exists():
            CACHE.mkdir(parents=True, exist_ok=True)
            np.save(file, run(name, chunk).astype(np.float16))
        chunks.append(np.load(file))
    return np.concatenate(chunks, dtype=np.float32)
