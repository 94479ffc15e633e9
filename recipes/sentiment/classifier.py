"""Labels texts by a small network on a teacher's embeddings.

Reads {"lessons": [[{text, label, weight}]], "texts": [text]}, with a lesson for
each source, and writes each text's {label: logit}.
It runs with recipes/vectors on its path.
"""

import json
import sys

import numpy as np
import torch

import teacher
from arrays import Floats
from network import Plan, train

LABELS = ["negative", "neutral", "positive"]
PLAN = Plan(outputs=len(LABELS), steps=1000, rate=2e-3, decay=0.5, dropout=0.2)


def inputs_for(texts: list[str], lessons: int) -> Floats:
    """What a model that follows instructions is about to call each text.

    It is centred on the first `lessons` texts, and scaled to a length that suits the network.
    """
    states = teacher.embed(teacher.INSTRUCTED, [f"{text} Sentiment:" for text in texts])
    states -= states[:lessons].mean(0)
    states *= 8 / np.sqrt(np.square(states[:lessons]).sum(1).mean())
    return states


def fit(
    inputs: torch.Tensor, labels: torch.Tensor, offered: torch.Tensor, chances: torch.Tensor
) -> torch.nn.Module:
    """A row says nothing of the labels that its source did not offer."""

    def loss(logits: torch.Tensor, batch: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.cross_entropy(logits + offered[batch].log(), labels[batch])

    return train(PLAN, inputs, chances, loss)


def main() -> None:
    question = json.load(sys.stdin)
    rows = [row for lesson in question["lessons"] for row in lesson]
    offered: list[list[float]] = []
    for lesson in question["lessons"]:
        given = {row["label"] for row in lesson}
        offered += [[float(label in given) for label in LABELS]] * len(lesson)
    texts = [row["text"] for row in rows] + question["texts"]
    inputs = torch.tensor(inputs_for(texts, len(rows)))
    network = fit(
        inputs[: len(rows)],
        torch.tensor([LABELS.index(row["label"]) for row in rows]),
        torch.tensor(offered),
        torch.tensor([float(row["weight"]) for row in rows]),
    )
    answer = network(inputs[len(rows) :]).detach().double().numpy()
    json.dump([dict(zip(LABELS, it, strict=True)) for it in answer.round(2).tolist()], sys.stdout)


if __name__ == "__main__":
    main()
