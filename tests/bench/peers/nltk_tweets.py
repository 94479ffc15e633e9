"""Cleans, tokenizes and stems tweets with NLTK as the course does, and prints stems and time."""

import json
import re
import string
import sys
from time import perf_counter

from nltk.stem import PorterStemmer
from nltk.tokenize import TweetTokenizer

job = json.load(sys.stdin)
stop_words = set(job["stopWords"])
stemmer = PorterStemmer()
tokenizer = TweetTokenizer(preserve_case=False, strip_handles=True, reduce_len=True)
noise = [re.compile(p) for p in (r"\$\w*", r"^RT\s+", r"https?://[^\s\n\r]+", "#")]


def stems_of(tweet):
    for pattern in noise:
        tweet = pattern.sub("", tweet)
    words = tokenizer.tokenize(tweet)
    return [stemmer.stem(w) for w in words if w not in stop_words and w not in string.punctuation]


stems_of("warm up")
start = perf_counter()
stems = [stems_of(tweet) for tweet in job["texts"]]
json.dump({"stems": stems, "seconds": perf_counter() - start}, sys.stdout)
