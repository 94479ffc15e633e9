"""Distils the teachers into English terms, whose sum for a sentence is close to its embedding."""

from collections import Counter

import numpy as np

import corpus
import engine
import teacher
import tone
from arrays import Floats, principal_directions, ridge, unit
from terms import Terms, design, is_pair, listed_words, terms_in

# In how many sentences a pair must be, or a word that wordfreq does not list, such as "?".
LEAST_PAIR_COUNT = 15
LEAST_WORD_COUNT = 4
# In sentences, how hard a word is pulled to its embedding alone, and a pair to nothing.
WORD_PULL = 0.2
PAIR_PULL = 1.5
# A word of this frequency starts at half the length of a rare one.
COMMON = 2e-3

# The teachers embed a question by its subject, and hardly by what it asks for.
ASKS_FOR = {
    "who": "person people",
    "whom": "person people",
    "whose": "person people",
    "where": "place location",
    "when": "time date",
    "why": "reason explanation",
    "how many": "number amount",
    "how much": "amount price",
    "how long": "duration length",
    "how far": "distance",
    "how old": "age",
}


def centred_embeddings(texts: list[str]) -> Floats:
    embeddings = np.hstack([unit(teacher.embed(name, texts)) for name in teacher.ENGLISH])
    embeddings -= embeddings.mean(0)
    return embeddings


def distil() -> Terms:
    sentences = corpus.sentences()
    readings = engine.read(sentences)
    counts = Counter(term for reading in readings for term in terms_in(reading.words))
    total = sum(len(reading.words) for reading in readings)

    words, shares = listed_words("en")
    listed: dict[str, int] = {}
    for place, reading in enumerate(engine.read(words)):
        if len(reading.words) == 1:
            listed.setdefault(reading.words[0], place)
    others = [
        term
        for term, count in counts.items()
        if count >= (LEAST_PAIR_COUNT if is_pair(term) else LEAST_WORD_COUNT)
        and term not in listed
        and "\ufffd" not in term
    ]
    names = [*listed, *others]
    shares = shares[list(listed.values())]
    frequencies = np.concatenate([shares, [counts[t] / total for t in others]], dtype=np.float32)

    def as_terms(of_words: Floats) -> Floats:
        damped = unit(of_words[list(listed.values())]) * (COMMON / (COMMON + shares))[:, None]
        return np.pad(damped, [(0, len(others)), (0, 0)])

    embeddings, alone = centred_embeddings(sentences), centred_embeddings(words)
    directions = principal_directions(embeddings, engine.AXES - engine.TONE_AXES)
    texts = design(readings, names)
    pull = np.array([PAIR_PULL if is_pair(name) else WORD_PULL for name in names], np.float32)
    vectors = ridge(
        texts, unit(embeddings @ directions), 1.3 * as_terms(alone @ directions), pull, 20
    )
    vectors /= np.sqrt(np.square(texts @ vectors).sum(1).mean())
    for question, answers in ASKS_FOR.items():
        if question in names:
            vectors[names.index(question)] += vectors[[*map(names.index, answers.split())]].mean(0)

    tones = tone.axes(names, as_terms(alone @ principal_directions(alone, 400)), texts)
    return tone.with_emoji(Terms(names, frequencies, np.hstack([tones, vectors])))
