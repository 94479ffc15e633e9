"""The engine's own reading of text and writing of tables, through table_tool.cpp."""

import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from places import ROOT

# As src/vectors and src/features/term_finder.hpp have them.
AXES = 160
TONE_AXES = 2
RARITIES = 16
PART_MARK = "\t"
COORDINATE_UNIT = 1 / 64
REFERENCES = 3
CODED_TERM = np.dtype(
    [
        ("distances", "<u2", REFERENCES),
        ("gains", "i1", REFERENCES),
        ("rarity", "u1"),
        ("multiples", "i1", AXES),
        ("name", "S256"),
    ]
)

USUAL_FACTOR = 0.21


@dataclass
class Reading:
    """A text's words without their accents, and what a model multiplies their sum by: 1 for a
    single word of the usual length."""

    factor: float
    words: list[str]


@cache
def tool() -> str:
    folder = ROOT / "build/recipes"
    subprocess.run(["cmake", "-S", ROOT, "-B", folder, "-DTEXTLOGIT_RECIPES=ON"], check=True)
    subprocess.run(["cmake", "--build", folder, "--target", "table_tool"], check=True)
    return str(folder / "table_tool")


def call(command: str, given: bytes) -> bytes:
    return subprocess.run([tool(), command], input=given, stdout=subprocess.PIPE, check=True).stdout


def read(texts: Sequence[str]) -> list[Reading]:
    lines = "".join(" ".join(text.split()) + "\n" for text in texts)
    answers = call("read", lines.encode(errors="replace")).decode().split("\n")[:-1]
    return [
        Reading(float(factor) / USUAL_FACTOR, words)
        for factor, *words in (answer.split(" ") for answer in answers)
    ]


def write(steps: NDArray[np.intp], terms: NDArray[np.void]) -> bytes:
    """The file of a table, from a step for each rarity and an array of `CODED_TERM`."""
    return call("write", steps.astype("<u2").tobytes() + terms.tobytes())
