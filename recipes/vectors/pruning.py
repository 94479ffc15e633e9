"""Chooses the terms that a table keeps, and those that also count inside longer words."""

import os
from collections import defaultdict
from itertools import pairwise

import numpy as np

from arrays import unit
from terms import ATTENTION, Terms, is_pair

# The mean cosine with the words that hold a term, from which it counts inside words.
PART_LIKENESS = 0.45
SHORTEST_PART = 3
# Unicode has the other common scripts before Hangul's letters, and kana and hanzi after.
FIRST_EAST_ASIAN = "\u1100"
SHORTEST_STEM = 4
# A morpheme is no part if chance spells it this many times as often. Less loses true ones.
CHANCE_RATIO = 5


def with_stems(terms: Terms) -> Terms:
    """Adds the beginnings that several words share, each with the mean of their vectors."""
    words = sorted(
        (name, i) for i, name in enumerate(terms.names) if name.isprintable() and not is_pair(name)
    )
    shared = {os.path.commonprefix([a, b]) for (a, _), (b, _) in pairwise(words)}
    members: dict[str, list[int]] = {
        stem: [] for stem in sorted(shared.difference(terms.names)) if len(stem) >= SHORTEST_STEM
    }
    for word, i in words:
        for end in range(SHORTEST_STEM, len(word)):
            members.get(word[:end], []).append(i)
    weights = terms.frequencies**ATTENTION
    means = [np.average(terms.vectors[i], 0, weights[i]) for i in members.values()]
    shares = [terms.frequencies[i].sum() for i in members.values()]
    return terms.joined(Terms([*members], np.array(shares), np.array(means)))


def find_parts(terms: Terms, listed: int) -> set[str]:
    """The terms whose meaning lives on in longer words: "hotel" does, and "ant" does not.

    Only the first `listed` terms are words. A term that few of them hold is judged mostly by
    the other terms of its length.
    """
    places = {name: i for i, name in enumerate(terms.names)}
    directions = unit(terms.vectors)
    held = [
        (places[word[start:end]], i)
        for i, word in enumerate(terms.names[:listed])
        if not is_pair(word)
        for start in range(len(word))
        for end in range(start + SHORTEST_PART, len(word) + 1)
        if end - start < len(word) and word[start:end] in places
    ]
    inner, outer = np.array(held).T
    cosines = np.einsum("ij,ij->i", directions[inner], directions[outer])
    lengths = np.minimum([len(name) for name in terms.names], 8)
    sums, counts = (np.bincount(inner, values, len(lengths)) for values in (cosines, None))
    usual = np.bincount(lengths, sums) / np.maximum(np.bincount(lengths, counts), 1)
    likeness = (sums + 2 * usual[lengths]) / (counts + 2)
    return {
        name
        for name, alike in zip(terms.names, likeness, strict=True)
        if alike > PART_LIKENESS and not is_pair(name)
    }


def find_morphemes(terms: Terms) -> set[str]:
    """The parts of a list of morphemes: all but those that two neighbours often spell by chance."""
    starts: defaultdict[str, float] = defaultdict(float)
    ends: defaultdict[str, float] = defaultdict(float)
    # Its English words and stray letters would match all over the words of other scripts.
    shares = {
        name: float(share)
        for name, share in zip(terms.names, terms.frequencies, strict=True)
        if max(name) >= FIRST_EAST_ASIAN and not is_pair(name)
    }
    for name, share in shares.items():
        for cut in range(len(name)):
            starts[name[: cut + 1]] += share
            ends[name[cut:]] += share
    return {
        name
        for name, share in shares.items()
        if sum(ends[name[:cut]] * starts[name[cut:]] for cut in range(1, len(name)))
        < CHANCE_RATIO * share
    }


def choose(terms: Terms, listed: int, parts: set[str], count: int) -> list[int]:
    """About `count` terms, such that the listed ones lose the least by the others' absence.

    A term that is left out has a stand-in: the longest part that begins it and is kept. So terms
    form a tree, on which the best choice at a given price a term is found from the leaves up.
    """
    places = {name: i for i, name in enumerate(terms.names)}
    weights = terms.frequencies * (np.arange(len(terms.names)) < listed)
    # For each term: its error with no stand-in, then with each part above it, from the root down.
    errors: list[list[float]] = []
    children: defaultdict[int, list[int]] = defaultdict(list)
    for i, name in enumerate(terms.names):
        ends = range(1, 0 if is_pair(name) else len(name))
        above = [places[name[:end]] for end in ends if name[:end] in parts]
        vector = terms.vectors[i]
        squares = [vector @ vector, *np.square(terms.vectors[above] - vector).sum(1)]
        errors.append([float(weights[i] * square) for square in squares])
        children[above[-1] if above else -1].append(i)
    order = sorted(range(len(errors)), key=lambda i: len(terms.names[i]))

    def chosen_at(price: float) -> list[int]:
        least: dict[int, list[float]] = {}
        if_kept: dict[int, float] = {}
        for i in reversed(order):
            below = [least[child] for child in children.get(i, ())]
            if_kept[i] = price + sum(costs[-1] for costs in below)
            least[i] = [
                min(if_kept[i], error + sum(costs[stand_in] for costs in below))
                for stand_in, error in enumerate(errors[i])
            ]
        kept: list[int] = []
        queue = [(root, 0) for root in children[-1]]
        for i, stand_in in queue:
            is_kept = least[i][stand_in] == if_kept[i]
            kept += [i] * is_kept
            queue += [(c, len(least[i]) if is_kept else stand_in) for c in children.get(i, ())]
        return kept

    price = float(np.sort([alone for alone, *_ in errors])[-min(count, listed)]) / 2
    for _ in range(4):
        kept = chosen_at(price)
        price *= (len(kept) / count) ** 1.8
    return sorted(kept)
