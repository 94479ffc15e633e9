"""The English sentences that the teachers embed."""

import gzip
import html
import json
import random
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from wordfreq import zipf_frequency

from places import DATA, WORDNET

# How many sentences each training split gives. None of the sets of the few-rows benchmark is here.
SENTENCES = {
    "sgd-turns": 22_000,
    "goemotions": 26_000,
    "tweet-sentiment-extraction": 14_000,
    "twitter-samples": 3_000,
    "imdb": 14_000,
    "cooking": 5_000,
    "cebab": 3_000,
    "dynasent-r1": 3_000,
    "pros-cons": 7_000,
    "vader-amazon": 3_000,
    "xed-sentiment": 8_000,
    "nlupp-banking": 1_400,
}
GLOSSES = 60_000
EXAMPLES = 35_000
# Of all those, the teachers embed this many. Twice the time would buy a third of a point.
MOST_SENTENCES = 2**17
# Longer sentences cost the teacher more, and say less about each of their words.
MOST_WORDS = 22


def rows_of(name: str, split: str = "train") -> list[dict[str, Any]]:
    with gzip.open(DATA / name / f"{split}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def fingerprint(text: str) -> str:
    """What copies of a text share, however they were tokenized."""
    return re.sub(r"[\W_]+", "", text.lower())


@cache
def measured_texts() -> set[str]:
    """The fingerprints of every text that measures the product, which no table may learn from."""
    files = [*DATA.glob("*/test.*"), *DATA.glob("*/out-of-scope.*"), *DATA.glob("uci-*/*.gz")]
    files += [*DATA.glob("opinions/*.gz"), *DATA.glob("mr/*.gz")]
    return {
        fingerprint(row.get("text", ""))
        for file in files
        for row in rows_of(file.parent.name, file.name.split(".")[0])
    }


def sentences_in(text: str) -> list[str]:
    plain = html.unescape(text).replace("<br />", " ").replace("`", "'")
    plain = re.sub(r"https?://\S+|@\w+|\[(NAME|RELIGION|PERSON|LOCATION)]", "", plain)
    plain = " ".join(plain.split())
    return [plain] if plain.count(" ") < MOST_WORDS else re.split(r"(?<=[.!?]) ", plain)


def wordnet() -> Iterator[tuple[list[str], str, list[str]]]:
    """Each sense's words, gloss and examples."""
    for part in ("noun", "verb", "adj", "adv"):
        for line in (WORDNET / f"data.{part}").read_text().splitlines():
            if line.startswith(" "):
                continue
            head, gloss = line.split(" | ", 1)
            fields = head.split()
            words = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
            words = [re.sub(r"\(.*", "", word).replace("_", " ") for word in words]
            yield words, gloss.split(";")[0].strip(), re.findall(r'"([^"]+)"', gloss)


def sentences() -> list[str]:
    """Distinct short sentences, shuffled."""
    chance = random.Random(0)
    seen = set(measured_texts())

    def sample(texts: list[str], count: int) -> list[str]:
        chance.shuffle(texts)
        chosen: list[str] = []
        for text in texts:
            if len(chosen) < count and 0 < text.count(" ") < MOST_WORDS:
                if (key := fingerprint(text)) not in seen:
                    chosen.append(text)
                seen.add(key)
        return chosen

    senses = list(wordnet())
    # Most senses are of rare species and the like, which no table has room for.
    glosses = [
        f"{words[0]}: {gloss}" for words, gloss, _ in senses if zipf_frequency(words[0], "en") > 2.4
    ]
    chosen = sample(glosses, GLOSSES)
    chosen += sample([example for _, _, examples in senses for example in examples], EXAMPLES)
    for name, count in SENTENCES.items():
        chosen += sample([s for row in rows_of(name) for s in sentences_in(row["text"])], count)
    chance.shuffle(chosen)
    return chosen[:MOST_SENTENCES]
