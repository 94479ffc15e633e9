"""A network of one hidden layer, on a sentence encoder's embeddings."""

from collections.abc import Callable
from dataclasses import dataclass

import torch

HIDDEN = 256
BATCH = 256


@dataclass
class Plan:
    outputs: int
    steps: int
    rate: float
    decay: float
    # More makes the network's answers smoother, and less true to its examples.
    dropout: float


def train(
    plan: Plan,
    inputs: torch.Tensor,
    chances: torch.Tensor,
    loss: Callable[[torch.Tensor, torch.Tensor], torch.Tensor],
) -> torch.nn.Module:
    """Draws rows by their `chances`. `loss` takes a batch's outputs and its rows' numbers."""
    torch.manual_seed(0)
    width = inputs.shape[1]
    network = torch.nn.Sequential(
        torch.nn.Linear(width, HIDDEN), torch.nn.GELU(), torch.nn.Linear(HIDDEN, plan.outputs)
    )
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=plan.decay, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, plan.rate, plan.steps)
    masks = torch.nn.functional.dropout(torch.ones(BATCH + plan.steps, width), plan.dropout)
    batches = torch.multinomial(chances, plan.steps * BATCH, replacement=True).split(BATCH)
    for step, batch in enumerate(batches):
        optimizer.zero_grad()
        torch.autograd.backward(loss(network(inputs[batch] * masks[step : step + BATCH]), batch))
        optimizer.step()
        schedule.step()
    return network
