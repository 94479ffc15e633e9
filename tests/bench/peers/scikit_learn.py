"""Trains scikit-learn's default or expert pipeline, and prints its accuracy and times."""

import json
import sys
from time import perf_counter

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, ShuffleSplit
from sklearn.pipeline import make_pipeline, make_union
from sklearn.svm import LinearSVC

job = json.load(sys.stdin)
if job["expert"]:
    model = make_pipeline(
        make_union(
            TfidfVectorizer(sublinear_tf=True, ngram_range=(1, 2)),
            TfidfVectorizer(sublinear_tf=True, ngram_range=(2, 5), analyzer="char_wb"),
        ),
        GridSearchCV(
            LinearSVC(), {"C": [0.1, 0.3, 1]}, cv=ShuffleSplit(1, test_size=0.2, random_state=0)
        ),
    )
else:
    model = make_pipeline(TfidfVectorizer(), LogisticRegression())


def columns(rows):
    return [row["text"] for row in rows], [row["label"] for row in rows]


start = perf_counter()
model.fit(*columns(job["train"]))
trained = perf_counter()
accuracy = model.score(*columns(job["test"]))
rate = len(job["test"]) / (perf_counter() - trained)
json.dump({"accuracy": accuracy, "seconds": trained - start, "rate": rate}, sys.stdout)
