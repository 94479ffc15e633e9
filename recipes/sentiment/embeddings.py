"""Embeds texts, and keeps each embedding, so that a changed recipe embeds only its new texts."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing

import numpy as np

import teacher
from arrays import Floats, unit
from places import CACHE

# It tells praise from blame better than all-mpnet-base-v2 does, even in English.
ENCODER = "sentence-transformers/paraphrase-multilingual-mpnet-base-v2"
STORE = CACHE.with_name("sentiment") / f"{ENCODER.split('/')[1]}.sqlite"
# Texts in one transaction, so that a stopped run loses little.
CHUNK = 4096


def embed(texts: Sequence[str]) -> Floats:
    """A unit vector for each text."""
    STORE.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(STORE)) as store:
        store.execute("create table if not exists kept (text primary key, vector)")
        kept = dict(store.execute("select text, vector from kept"))
        missing = sorted(set(texts) - kept.keys(), key=lambda text: (len(text), text))
        for start in range(0, len(missing), CHUNK):
            chunk = missing[start : start + CHUNK]
            vectors = teacher.run(ENCODER, chunk).astype(np.float16)
            fresh = {text: vector.tobytes() for text, vector in zip(chunk, vectors, strict=True)}
            with store:
                store.executemany("insert into kept values (?, ?)", fresh.items())
            kept |= fresh
    return unit(np.array([np.frombuffer(kept[text], np.float16) for text in texts], np.float32))
