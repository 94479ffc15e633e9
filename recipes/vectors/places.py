"""Where the recipe reads and writes."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / os.environ.get("TEXTLOGIT_DATA", "../shared/data")
WORDNET = Path(os.environ.get("WNSEARCHDIR", "/usr/share/wordnet"))
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "textlogit/vectors"
TABLES = ROOT / "js/prebuilt/vectors"
SUPPLEMENT = ROOT / "recipes/sentiment/supplement"
