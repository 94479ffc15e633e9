"""Codes a table's vectors as finely as its size allows: by earlier ones, and a rounded rest."""

import numpy as np
from numpy.typing import NDArray

import engine
from arrays import Floats, unit
from terms import Terms

# The step grows by this factor with each rarity. At 2, every term would add the same error to the
# average text; less keeps the rare words that name a user's subject.
GROWTH = 1.6
# A multiple rounds up from this share of a step. Zeros are so cheap that it pays to favour them.
ROUNDING = 0.6
# A reference takes two bytes, and must leave no more than this share of the squared error.
WORTHWHILE = 0.87
# Gains are in eighths, and steps in sixteenths of a coordinate's unit.
GAIN_UNIT = 8
STEP_UNIT = 16
BLOCK = 512


def choose_references(vectors: Floats) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """For each term, how far back its references are, and their gains. By matching pursuit."""
    directions = unit(vectors)
    places = np.zeros((len(vectors), engine.REFERENCES), np.intp)
    gains = np.zeros_like(places)
    for start in range(0, len(vectors), BLOCK):
        block = slice(start, start + BLOCK)
        rest = own = vectors[block]
        is_earlier = np.tri(len(own), k=-1, dtype=np.float32)
        for count in range(1, engine.REFERENCES + 1):
            likeness = rest @ directions[: block.stop].T
            likeness[:, start:] *= is_earlier
            places[block, count - 1] = np.abs(likeness, out=likeness).argmax(1)
            chosen = vectors[places[block, :count]]
            products = chosen @ chosen.mT + 1e-3 * np.eye(count)
            tried = np.rint(GAIN_UNIT * np.linalg.solve(products, chosen @ own[..., None])[..., 0])
            tried = tried.clip(-127, 127)
            left = own - np.einsum("ir,irk->ik", tried / GAIN_UNIT, chosen).astype(np.float32)
            pays = np.square(left).sum(1) < WORTHWHILE * np.square(rest).sum(1)
            gains[block, :count] = np.where(pays[:, None], tried, gains[block, :count])
            rest = np.where(pays[:, None], left, rest)
    distances = np.arange(len(vectors))[:, None] - places
    return distances, gains * (distances > 0)


def round_rests(vectors: Floats, steps: NDArray[np.intp], coded: NDArray[np.void]) -> None:
    """Sets the multiples of `coded`, given its references as the engine will decode them."""
    wanted = vectors * (STEP_UNIT / engine.COORDINATE_UNIT)
    decoded = np.zeros_like(vectors)
    places = np.arange(len(coded))[:, None] - coded["distances"]
    gains = coded["gains"].astype(np.float32) * (STEP_UNIT // GAIN_UNIT)
    # A term waits for its references. All those that no longer wait are rounded at once.
    is_done = np.zeros(len(coded), np.bool_)
    while len(ready := np.flatnonzero(~is_done & (is_done[places] | (gains == 0)).all(1))):
        guesses = np.einsum("ir,irk->ik", gains[ready], decoded[places[ready]])
        step = steps[coded["rarity"][ready], None]
        exact = (wanted[ready] - guesses) / step
        multiples = np.trunc(exact + np.sign(exact) * (1 - ROUNDING)).clip(-127, 127)
        coded["multiples"][ready] = multiples
        decoded[ready] = np.floor((guesses + multiples * step) / STEP_UNIT + 0.5).clip(-127, 127)
        is_done[ready] = True


def pack(terms: Terms, parts: set[str], most_bytes: int) -> bytes:
    rarities = np.rint(-np.log2(terms.frequencies) / 2).clip(0, engine.RARITIES - 1)
    order = sorted(range(len(rarities)), key=lambda i: (rarities[i], terms.names[i]))
    terms = terms.take(order)
    coded = np.zeros(len(order), engine.CODED_TERM)
    coded["name"] = [(name + engine.PART_MARK * (name in parts)).encode() for name in terms.names]
    coded["rarity"] = rarities[order]
    coded["distances"], coded["gains"] = choose_references(terms.vectors)

    # Up to a rarity of 4, finer steps would change no answer.
    growth = GROWTH ** (np.arange(engine.RARITIES).clip(4) - 9) * STEP_UNIT / engine.COORDINATE_UNIT
    step = float(terms.vectors.std())
    while True:
        steps = np.rint(step * growth).astype(np.intp)
        round_rests(terms.vectors, steps, coded)
        file = engine.write(steps, coded)
        if 0.985 * most_bytes < len(file) <= most_bytes:
            return file
        # The size falls about as the step rises.
        step *= (len(file) / (0.994 * most_bytes)) ** 1.2
