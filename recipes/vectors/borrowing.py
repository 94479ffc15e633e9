"""Lends a table the commonest English terms: for labels' names, loanwords and symbols."""

import numpy as np

from terms import Terms, is_pair

# More serve rarer names, and leave fewer bytes for the language's own words.
BORROWED = 6000
# They count as at least this common. More keeps more through pruning, and rounds them more finely.
FREQUENCY = 4e-6
# A word is taken for English where it is this many times as common there.
LOAN_RATIO = 10


def with_english(own: Terms, english: Terms) -> Terms:
    commonest = [i for i in np.argsort(-english.frequencies) if not is_pair(english.names[i])]
    lent = english.take(commonest[:BORROWED])
    shares = dict(zip(own.names, own.frequencies, strict=True))
    there = np.array([shares.get(name, 0) for name in lent.names], np.float32)
    is_symbol = np.array([not any(map(str.isalpha, name)) for name in lent.names])
    is_loan = is_symbol | (LOAN_RATIO * there < lent.frequencies)
    lent.frequencies = np.maximum(np.where(is_symbol, lent.frequencies, there), FREQUENCY)
    lent = lent.take(np.flatnonzero(is_loan))
    replaced = set(lent.names)
    return own.take(i for i, name in enumerate(own.names) if name not in replaced).joined(lent)
