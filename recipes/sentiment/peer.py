"""Prints DistilBERT's figures on `opinions`, for docs/sentiment.md: the mean of both recalls."""

import gzip
import json
import os
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

NAME = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
LABELS = ["negative", "positive"]
# It knows English alone and is slow, so elsewhere it reads this many rows of each label.
FOREIGN_ROWS = 50


def main() -> None:
    tokenizer = AutoTokenizer.from_pretrained(NAME)
    model = AutoModelForSequenceClassification.from_pretrained(NAME, dtype=torch.bfloat16)

    def label_of(text: str) -> str:
        with torch.inference_mode():
            logits = model(**tokenizer(text, truncation=True, return_tensors="pt")).logits
        return LABELS[int(logits.argmax())]

    data = Path(os.environ.get("TEXTLOGIT_DATA", "../shared/data"))
    for file in sorted(data.glob("opinions/*.gz")):
        language = file.name.split(".")[0]
        rows = [json.loads(line) for line in gzip.decompress(file.read_bytes()).splitlines()]
        recalls = []
        for label in LABELS:
            texts = [row["text"] for row in rows if row["label"] == label]
            texts = texts if language == "en" else texts[:: len(texts) // FOREIGN_ROWS]
            recalls.append(sum(label_of(text) == label for text in texts) / len(texts))
        print(f"{language} {50 * sum(recalls):.1f}", flush=True)


if __name__ == "__main__":
    main()
