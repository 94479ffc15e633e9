"""Carries the English space over to another language, with no text in that language.

A multilingual teacher embeds a word and its translation alike. So a map from its embeddings of
English words to their vectors serves the words of its other languages too.
"""

from collections.abc import Callable

import numpy as np
import torch
from scipy.sparse import diags_array

import engine
import teacher
from arrays import Floats, ridge, unit
from languages import Language
from terms import ATTENTION, Terms, design, is_pair, listed_words, terms_in

HIDDEN = 1024
EPOCHS = 20
BATCH = 256
# A translation's embedding is near its word's and no more, so the map learns on blurred ones.
BLUR = 0.3
# What the map misses of the commonest English words goes to the words that translate them.
TRANSLATED_WORDS = 20_000
# How fast that fades as the cosine falls, and the cosine at which half of it is left.
SHARPNESS = 15.0
HALF_SURE = 0.78


def inputs_for(code: str, spell: Callable[[str], str] = str) -> torch.Tensor:
    """Each listed word's embedding and its rarity, which tells how much it should weigh."""
    words, shares = listed_words(code)
    embeddings = unit(teacher.embed(teacher.MULTILINGUAL, [*map(spell, words)]))
    directions = unit(embeddings - embeddings.mean(0))
    return torch.tensor(np.column_stack([directions, (np.log10(shares) + 5) / 8]))


class Translator:
    def __init__(self, english: Terms) -> None:
        places = {name: place for place, name in enumerate(english.names)}
        words, shares = listed_words("en")
        known = [i for i, word in enumerate(words) if word in places]
        inputs = inputs_for("en")[known]
        targets = torch.tensor(english.vectors[[places[words[i]] for i in known]])
        self.train(inputs, targets, torch.tensor(shares[known] ** 0.3))
        self.originals = inputs[:TRANSLATED_WORDS]
        self.misses = targets[:TRANSLATED_WORDS] - self.mapped(self.originals).detach()

    def mapped(self, inputs: torch.Tensor) -> torch.Tensor:
        scaled = 16 * inputs
        vectors: torch.Tensor = self.linear(scaled) + self.network(scaled)
        return vectors / 8

    def train(self, inputs: torch.Tensor, targets: torch.Tensor, chances: torch.Tensor) -> None:
        torch.manual_seed(0)
        width = inputs.shape[1]
        self.linear = torch.nn.Linear(width, engine.AXES)
        self.network = torch.nn.Sequential(
            torch.nn.Linear(width, HIDDEN), torch.nn.GELU(), torch.nn.Linear(HIDDEN, engine.AXES)
        )
        batches = torch.multinomial(chances, EPOCHS * len(inputs), replacement=True).split(BATCH)
        optimizer = torch.optim.AdamW(
            [*self.linear.parameters(), *self.network.parameters()], fused=True
        )
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, len(batches))
        for batch in batches:
            blurred = inputs[batch] + BLUR * torch.randn(len(batch), width) / width**0.5
            optimizer.zero_grad()
            with torch.autocast("cpu", enabled=teacher.has_bfloat16()):
                guesses = self.mapped(blurred)
            torch.autograd.backward((guesses - targets[batch]).square().mean())
            optimizer.step()
            schedule.step()

    def vectors_of(self, inputs: torch.Tensor) -> tuple[Floats, Floats]:
        """Each word's vector, and its cosine with the nearest English word."""
        vectors = self.mapped(inputs).detach()
        closest = []
        for some, mapped in zip(inputs.split(BATCH), vectors.split(BATCH), strict=True):
            cosines = some[:, :-1] @ self.originals[:, :-1].T
            nearest, places = cosines.topk(4)
            odds = torch.exp(SHARPNESS * (nearest - HALF_SURE))
            shares = odds / (1 + odds.sum(1, keepdim=True))
            mapped += (shares[..., None] * self.misses[places]).sum(1)
            closest.append(nearest[:, 0])
        return vectors.numpy(), torch.cat(closest).numpy()

    def terms_of(self, language: Language) -> Terms:
        """The terms whose sums come closest to the vectors of the language's words.

        Most words are one term. Spellings that differ in their accents share one, and a Chinese
        word is its characters and their pairs.
        """
        vectors, closeness = self.vectors_of(inputs_for(language.code))
        if language.capitalises:
            as_nouns, as_close = self.vectors_of(inputs_for(language.code, str.title))
            vectors = np.where((as_close > closeness)[:, None], as_nouns, vectors)

        words, shares = listed_words(language.code)
        readings = [engine.Reading(1, reading.words) for reading in engine.read(words)]
        names = [
            *dict.fromkeys(t for r in readings for t in terms_in(r.words) if "\ufffd" not in t)
        ]
        sums = design(readings, names)
        frequencies = sums.T @ shares
        trust = (shares / shares.min()) ** (ATTENTION / 2)
        pull = np.array([0.5 if is_pair(name) else 0.01 for name in names], np.float32)
        targets = trust[:, None] * vectors
        start = np.zeros((len(names), engine.AXES), np.float32)
        return Terms(names, frequencies, ridge(diags_array(trust) @ sums, targets, start, pull, 15))
