"""Each language's commonest words, by which the package tells the language of rows."""

import unicodedata
from collections import defaultdict

import regex

from terms import listed_words

COUNT = 700


def pieces_of(word: str) -> list[str]:
    """As js/src/train/languages.ts cuts them: where a script has few spaces, by the character."""
    bare = regex.sub(r"\p{Mn}", "", unicodedata.normalize("NFKD", word))
    spaced = regex.sub(
        "[\u3040-\u9fff\uac00-\ud7af]", r" \g<0> ", unicodedata.normalize("NFC", bare)
    )
    pieces: list[str] = regex.findall(r"[\p{L}\p{M}]+", spaced)
    return pieces


def common_words(language: str) -> str:
    """A line with their share of running text, and then one for each, the commonest first."""
    shares: defaultdict[str, float] = defaultdict(float)
    for word, share in zip(*listed_words(language), strict=True):
        for piece in pieces_of(word):
            shares[piece] += float(share)
    commonest = sorted(shares, key=lambda piece: -shares[piece])[:COUNT]
    share = sum(shares[piece] for piece in commonest) / sum(shares.values())
    return "".join(f"{line}\n" for line in [f"{share:.2f}", *commonest])
