"""Pretrained models, whose embeddings are cached outside the checkout."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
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
# For sentiment. The first tells praise from blame better than all-mpnet-base-v2, even in English.
PARAPHRASING = "sentence-transformers/paraphrase-multilingual-mpnet-base-v2"
INSTRUCTED = "google/flan-t5-base"

# Texts in one transaction of the cache, so that a stopped run loses little.
CHUNK = 4096
BATCH_TOKENS = 768


def has_bfloat16() -> bool:
    """Without the processor's help, it is much slower than single precision."""
    return bool(torch.cpu._is_avx512_bf16_supported())


@cache
def load(name: str) -> tuple[Any, Any]:
    from transformers import AutoModel, AutoTokenizer

    dtype = torch.bfloat16 if has_bfloat16() else torch.float32
    return AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name, dtype=dtype).eval()


def states_of(name: str, ids: torch.Tensor) -> torch.Tensor:
    """The mean of each text's token states; with a decoder, the state from which it answers."""
    _, model = load(name)
    if model.config.is_encoder_decoder:
        start = torch.full((len(ids), 1), model.config.decoder_start_token_id)
        output = model(input_ids=ids, decoder_input_ids=start, use_cache=False)
    else:
        output = model(input_ids=ids)
    states: torch.Tensor = output.last_hidden_state
    return states.float().mean(1)


def run(name: str, texts: Sequence[str]) -> Floats:
    """A batch holds texts of one length, and no padding."""
    tokenizer, model = load(name)
    tokens = tokenizer(list(texts), truncation=True, max_length=64)["input_ids"]
    lengths = np.array([len(ids) for ids in tokens])
    states = np.empty((len(texts), model.config.hidden_size), np.float32)
    with torch.inference_mode():
        for length in np.unique(lengths):
            alike = np.flatnonzero(lengths == length)
            size = BATCH_TOKENS // length
            for batch in np.split(alike, range(size, len(alike), size)):
                ids = torch.tensor([tokens[i] for i in batch])
                states[batch] = states_of(name, ids).numpy()
    return states


def embed(name: str, texts: Sequence[str]) -> Floats:
    """Each embedding is kept, so that a changed recipe embeds only its new texts."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(CACHE / f"{name.split('/')[1]}.sqlite")) as store:
        store.execute("create table if not exists kept (text primary key, vector)")
        kept = {text for (text,) in store.execute("select text from kept")}
        missing = sorted(set(texts) - kept, key=lambda text: (len(text), text))
        for start in range(0, len(missing), CHUNK):
            chunk = missing[start : start + CHUNK]
            vectors = map(np.ndarray.tobytes, run(name, chunk).astype(np.float16))
            with store:
                store.executemany(
                    "insert into kept values (?, ?)", zip(chunk, vectors, strict=True)
                )
        rows = (store.execute("select vector from kept where text = ?", [text]) for text in texts)
        return np.array([np.frombuffer(row.fetchone()[0], np.float16) for row in rows], np.float32)
