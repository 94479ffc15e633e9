"""Carries the English space over to another language, with no text in that language.

Multilingual teachers embed a word and its translation alike. So a word gets the vectors of the
English words that they put nearest to it.
"""

import numpy as np
import torch
from scipy.sparse import csr_array, diags_array

import engine
import teacher
from arrays import Floats, ridge, unit
from languages import ENGLISH, Language
from terms import ATTENTION, Terms, design, is_pair, listed_words, terms_in

# The first finds more translations, and the second knows more of a word's subject.
TEACHERS = {teacher.TRANSLATING: 1.0, teacher.MULTILINGUAL: 0.6}
CANDIDATES = 32
# How fast a candidate's odds fall with its cosine. More is exact oftener, and further off if wrong.
SHARPNESS = 16.0
# How far each English word is held to its own share of text. At 1, a language could not speak of
# anything more than English does.
BALANCE = 0.7
# The share of a vector that is a linear map of the embedding. It keeps a word's subject where its
# translation is wrong, and blurs it where that is right.
SMOOTHING = 0.5
# A word of this frequency has half its vector taken away. Such words are mostly grammar, which
# has no translation.
COMMON = 1e-3
BLOCK = 512


def commonest(language: Language) -> tuple[list[str], Floats, Floats]:
    """A language's words, their shares of running text, and their embeddings."""
    words, shares = listed_words(language.code)
    words, shares = words[: language.words], shares[: language.words]

    def centred(name: str) -> Floats:
        spelt = [unit(teacher.embed(name, [*map(spell, words)])) for spell in language.spellings]
        return unit(np.sum([unit(each - each.mean(0)) for each in spelt], 0))

    return words, shares, unit(np.hstack([size * centred(name) for name, size in TEACHERS.items()]))


def translations(own: Floats, shares: Floats, english: Floats, english_shares: Floats) -> csr_array:
    """Words × English words, from their embeddings: the chance that one translates the other.

    Cosines alone would send many words to a few rare ones that lie close to everything. So the
    odds are balanced, as in optimal transport, until each is about as common as it is in English.
    """
    dtype = torch.bfloat16 if teacher.has_bfloat16() else torch.float32
    targets = torch.tensor(english, dtype=dtype).T
    nearest = [
        (some @ targets).float().topk(CANDIDATES)
        for some in torch.tensor(own, dtype=dtype).split(BLOCK)
    ]
    cosines, places = (torch.cat(blocks).numpy() for blocks in zip(*nearest, strict=True))
    starts = CANDIDATES * np.arange(len(own) + 1)
    odds = csr_array(
        (np.exp(SHARPNESS * cosines).ravel(), places.ravel(), starts), (len(own), len(english))
    )
    favour = np.ones_like(english_shares)
    for _ in range(8):
        drawn = odds.T @ (shares / (odds @ favour))
        favour = (english_shares / (drawn + 1e-12)) ** BALANCE
    chances: csr_array = diags_array(1 / (odds @ favour)) @ odds @ diags_array(favour)
    return chances


def spread(vectors: Floats, shares: Floats) -> float:
    """The root mean square of the words' meanings, over running text."""
    return float(np.sqrt(shares @ np.square(vectors[:, engine.TONE_AXES :]).sum(1)))


def as_terms(words: list[str], shares: Floats, vectors: Floats) -> Terms:
    """The terms whose sums come closest to the vectors of the words.

    Most words are one term. Spellings that differ in their accents share one, and a Chinese word
    is its characters and their pairs.
    """
    readings = [engine.Reading(1, reading.words) for reading in engine.read(words)]
    names = [*dict.fromkeys(t for r in readings for t in terms_in(r.words) if "\ufffd" not in t)]
    sums = design(readings, names)
    trust = (shares / shares.min()) ** (ATTENTION / 2)
    pull = np.array([0.5 if is_pair(name) else 0.01 for name in names], np.float32)
    start = np.zeros((len(names), engine.AXES), np.float32)
    fitted = ridge(diags_array(trust) @ sums, trust[:, None] * vectors, start, pull, 15)
    return Terms(names, sums.T @ shares, fitted)


class Translator:
    def __init__(self, english: Terms) -> None:
        places = {name: place for place, name in enumerate(english.names)}
        words, shares, embeddings = commonest(ENGLISH)
        known = [i for i, word in enumerate(words) if word in places]
        self.shares, self.embeddings = shares[known], embeddings[known]
        self.vectors = english.vectors[[places[words[i]] for i in known]]

    def terms_of(self, language: Language) -> Terms:
        words, shares, own = commonest(language)
        vectors = translations(own, shares, self.embeddings, self.shares) @ self.vectors
        products = own.T @ own + np.eye(own.shape[1], dtype=np.float32)
        vectors += SMOOTHING * (own @ np.linalg.solve(products, own.T @ vectors) - vectors)
        vectors *= (COMMON / (COMMON + shares))[:, None]
        # Means are shorter than what they are made of, and would count for less beside n-grams.
        vectors *= spread(self.vectors, self.shares) / spread(vectors, shares)
        return as_terms(words, shares, vectors)
