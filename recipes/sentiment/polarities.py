"""Spreads the known polarities of some words to all the common words of their languages.

A small network learns a word's polarity from a sentence encoder's embedding of it. The encoder
embeds translations alike, so English examples teach it the other languages too.

Reads {language: {word: polarity}}, and writes
{language: [[word, share of running text, polarity]]}. It runs with recipes/vectors on its path.
"""

import json
import sys

import numpy as np
import torch

import teacher
from arrays import Floats, unit
from network import Plan, train
from terms import listed_words

# Outside English, a word with a smaller share of running text is left to its letters.
LEAST_SHARE = 3.3e-6
PLAN = Plan(outputs=1, steps=2000, rate=3e-3, decay=0.1, dropout=0.5)
# Each language has this share of the examples drawn, beside 1 for English.
FOREIGN_SHARE = 0.04


def common_words(language: str) -> tuple[list[str], Floats]:
    words, shares = listed_words(language)
    count = len(words) if language == "en" else int((shares > LEAST_SHARE).sum())
    return words[:count], shares[:count]


def inputs_for(language: str) -> torch.Tensor:
    """Each common word's embedding, and its rarity, which tells how far to trust that."""
    words, shares = common_words(language)
    embeddings = unit(teacher.embed(teacher.PARAPHRASING, words))
    directions = 16 * unit(embeddings - embeddings.mean(0))
    return torch.tensor(np.column_stack([directions, np.log10(shares) + 5]))


def fit(inputs: torch.Tensor, targets: torch.Tensor, chances: torch.Tensor) -> torch.nn.Module:
    def loss(guesses: torch.Tensor, batch: torch.Tensor) -> torch.Tensor:
        return (guesses[:, 0] - targets[batch]).square().mean()

    return train(PLAN, inputs, chances, loss)


def main() -> None:
    known: dict[str, dict[str, float]] = json.load(sys.stdin)
    inputs = {language: inputs_for(language) for language in known}

    examples = []
    for language, polarities in known.items():
        words, shares = common_words(language)
        # An English word that is not given has no polarity. Of the others, nothing is known.
        places = [i for i, word in enumerate(words) if word in polarities or language == "en"]
        targets = torch.tensor([float(polarities.get(words[i], 0)) for i in places])
        chances = torch.tensor(shares[places] ** 0.2) * (1 + 2 * targets.abs())
        chances *= (1 if language == "en" else FOREIGN_SHARE) / chances.sum()
        examples.append((inputs[language][places], targets, chances))
    network = fit(*map(torch.cat, zip(*examples, strict=True)))

    answer = {}
    for language in known:
        words, shares = common_words(language)
        guesses = network(inputs[language])[:, 0].detach().double().numpy().round(2)
        answer[language] = [*zip(words, shares.tolist(), guesses.tolist(), strict=True)]
    json.dump(answer, sys.stdout)


if __name__ == "__main__":
    main()
