"""Words and pairs of words with their vectors, as each step hands them to the next."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import wordfreq
from scipy.sparse import csr_array

from arrays import Floats
from engine import Reading

# Further down a list, the teachers know few of the words.
LISTED_WORDS = 50_000
# Where words share a term, each has a say by this power of its frequency. At 1 the commonest would
# decide alone, though the term serves mostly for the rare ones.
ATTENTION = 0.5


@dataclass
class Terms:
    """A pair's name has a space, and its vector is what it adds to those of its words."""

    names: list[str]
    frequencies: Floats
    vectors: Floats

    def take(self, places: Iterable[int]) -> "Terms":
        chosen = list(places)
        return Terms(
            [self.names[i] for i in chosen], self.frequencies[chosen], self.vectors[chosen]
        )

    def joined(self, more: "Terms") -> "Terms":
        return Terms(
            self.names + more.names,
            np.concatenate([self.frequencies, more.frequencies], dtype=np.float32),
            np.vstack([self.vectors, more.vectors], dtype=np.float32),
        )


def listed_words(language: str) -> tuple[list[str], Floats]:
    """The commonest words of a language, and their shares of running text."""
    words = [w for w in wordfreq.top_n_list(language, LISTED_WORDS) if not re.search(r"\d", w)]
    shares = wordfreq.get_frequency_dict(language)
    return words, np.array([shares[word] for word in words], np.float32)


def is_pair(name: str) -> bool:
    return " " in name


def terms_in(words: Sequence[str]) -> list[str]:
    """Each once, as a model counts them."""
    return list(dict.fromkeys([*words, *map(" ".join, pairwise(words))]))


def design(readings: Sequence[Reading], names: Sequence[str]) -> csr_array:
    """Texts × terms: multiplied by the terms' vectors, it gives the texts'."""
    places = {name: place for place, name in enumerate(names)}
    rows = [[places[t] for t in terms_in(reading.words) if t in places] for reading in readings]
    sizes = [len(row) for row in rows]
    factors = np.repeat(np.array([reading.factor for reading in readings], np.float32), sizes)
    columns = [place for row in rows for place in row]
    return csr_array((factors, columns, np.cumsum([0, *sizes])), (len(rows), len(names)))
