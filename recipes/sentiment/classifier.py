"""Labels texts by a small network on a sentence encoder's embeddings.

Reads {"lessons": [[{text, label, weight}]], "texts": [text]}, with a lesson for
each source, and writes each text's {label: probability}.
It runs with recipes/vectors on its path.
"""

import json
import sys

import torch

from embeddings import embed

LABELS = ["negative", "neutral", "positive"]
HIDDEN = 256
STEPS = 1000
BATCH = 256
# More would make the network's labels smoother, and less true to its examples.
DROPOUT = 0.2


def fit(
    inputs: torch.Tensor, labels: torch.Tensor, offered: torch.Tensor, chances: torch.Tensor
) -> torch.nn.Module:
    """A row says nothing of the labels that its source did not offer."""
    torch.manual_seed(0)
    layers = [torch.nn.Linear(inputs.shape[1], HIDDEN), torch.nn.GELU(), torch.nn.Linear(HIDDEN, 3)]
    network = torch.nn.Sequential(*layers)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.5, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 2e-3, STEPS)
    masks = torch.nn.functional.dropout(torch.ones(BATCH + STEPS, inputs.shape[1]), DROPOUT)
    batches = torch.multinomial(chances, STEPS * BATCH, replacement=True).split(BATCH)
    for step, batch in enumerate(batches):
        optimizer.zero_grad()
        logits = network(inputs[batch] * masks[step : step + BATCH]) + offered[batch].log()
        torch.autograd.backward(torch.nn.functional.cross_entropy(logits, labels[batch]))
        optimizer.step()
        schedule.step()
    return network


def main() -> None:
    question = json.load(sys.stdin)
    rows = [row for lesson in question["lessons"] for row in lesson]
    offered: list[list[float]] = []
    for lesson in question["lessons"]:
        given = {row["label"] for row in lesson}
        offered += [[float(label in given) for label in LABELS]] * len(lesson)
    texts = [row["text"] for row in rows] + question["texts"]
    embeddings = torch.tensor(embed(texts))
    inputs = 8 * (embeddings - embeddings[: len(rows)].mean(0))
    network = fit(
        inputs[: len(rows)],
        torch.tensor([LABELS.index(row["label"]) for row in rows]),
        torch.tensor(offered),
        torch.tensor([float(row["weight"]) for row in rows]),
    )
    answer = network(inputs[len(rows) :]).softmax(1).detach().double().numpy()
    json.dump([dict(zip(LABELS, it, strict=True)) for it in answer.round(2).tolist()], sys.stdout)


if __name__ == "__main__":
    main()
