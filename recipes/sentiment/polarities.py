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

from arrays import Floats, unit
from embeddings import embed
from terms import listed_words

# Outside English, a word with a smaller share of running text is left to its letters.
LEAST_SHARE = 3.3e-6
HIDDEN = 256
STEPS = 2000
BATCH = 256
# More would make the network's guesses smoother, and less true to its examples.
DROPOUT = 0.5
# Each language has this share of the examples drawn, beside 1 for English.
FOREIGN_SHARE = 0.04


def common_words(language: str) -> tuple[list[str], Floats]:
    words, shares = listed_words(language)
    count = len(words) if language == "en" else int((shares > LEAST_SHARE).sum())
    return words[:count], shares[:count]


def inputs_for(language: str) -> torch.Tensor:
    """Each common word's embedding, and its rarity, which tells how far to trust that."""
    words, shares = common_words(language)
    embeddings = embed(words)
    directions = 16 * unit(embeddings - embeddings.mean(0))
    return torch.tensor(np.column_stack([directions, np.log10(shares) + 5]))


def fit(inputs: torch.Tensor, targets: torch.Tensor, chances: torch.Tensor) -> torch.nn.Module:
    torch.manual_seed(0)
    layers = [torch.nn.Linear(inputs.shape[1], HIDDEN), torch.nn.GELU(), torch.nn.Linear(HIDDEN, 1)]
    network = torch.nn.Sequential(*layers)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 3e-3, STEPS)
    masks = torch.nn.functional.dropout(torch.ones(BATCH + STEPS, inputs.shape[1]), DROPOUT)
    batches = torch.multinomial(chances, STEPS * BATCH, replacement=True).split(BATCH)
    for step, batch in enumerate(batches):
        optimizer.zero_grad()
        guesses = network(inputs[batch] * masks[step : step + BATCH])[:, 0]
        torch.autograd.backward((guesses - targets[batch]).square().mean())
        optimizer.step()
        schedule.step()
    return network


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
