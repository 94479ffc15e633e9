"""The linear algebra that the steps share."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Floats = NDArray[np.float32]


def unit(rows: Floats) -> Floats:
    scaled: Floats = rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9)
    return scaled


def principal_directions(centred: Floats, count: int) -> Floats:
    """As columns, the strongest first."""
    directions: Floats = np.linalg.eigh(centred.T @ centred)[1][:, : -count - 1 : -1]
    return directions


def ridge(design: csr_array, targets: Floats, prior: Floats, pull: Floats, rounds: int) -> Floats:
    """Minimises ‖design · W − targets‖² + Σ pull · ‖W − prior‖², by conjugate gradients."""
    transposed = design.T.tocsr()
    pull = pull[:, None]
    diagonal = (design * design).sum(0)[:, None] + pull
    weights = prior.copy()
    residual = transposed @ (targets - design @ prior)
    direction = residual / diagonal
    energy = np.einsum("ij,ij->j", residual, direction)
    for _ in range(rounds):
        effect = transposed @ (design @ direction) + pull * direction
        length = energy / (np.einsum("ij,ij->j", direction, effect) + 1e-20)
        weights += length * direction
        residual -= length * effect
        scaled = residual / diagonal
        before, energy = energy, np.einsum("ij,ij->j", residual, scaled)
        direction = scaled + energy / (before + 1e-20) * direction
    return weights
