"""The model-labelled texts that were written for the sentiment models."""

import re

import corpus
from places import SUPPLEMENT


def labelled(pattern: str, separator: str = "\n") -> list[tuple[str, str]]:
    """Each text with its label, from files of sections that are headed `[label]`."""
    # Emoji have an empty fingerprint.
    measured = corpus.measured_texts() - {""}
    return [
        (text, label)
        for file in sorted(SUPPLEMENT.glob(f"{pattern}.txt"))
        for label, body in re.findall(r"(?ms)^\[(\w+)]\n(.*?)(?=^\[|\Z)", file.read_text("utf-8"))
        for text in body.strip().split(separator)
        if corpus.fingerprint(text) not in measured
    ]


def english() -> list[tuple[str, str]]:
    return labelled("sentences/*") + labelled("domains/*") + labelled("phrases", ", ")


def emoji() -> list[tuple[str, str]]:
    return labelled("emoji", ", ")


def foreign(code: str) -> list[tuple[str, str]]:
    """There may be none."""
    return labelled(f"foreign-sentences/{code}")
