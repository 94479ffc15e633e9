"""The languages that have tables."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Language:
    # As wordfreq names its list. The multilingual teachers must know the language too.
    code: str
    # Its list holds morphemes, of which a run of letters has several. So every term is a part.
    by_morpheme: bool = False
    # It joins words freely, and the teacher knows few compounds. So every long term is a part.
    compounds: bool = False
    # How the teachers are shown each word, where its list has lost something, such as capitals.
    spellings: tuple[Callable[[str], str], ...] = (str,)
    # How much of its list the teachers embed. More is slower, and pays if words have many forms.
    words: int = 32_768
    # The more terms, the more coarsely each is rounded.
    terms: int = 28_000
    # A bundle holds a table as Base64, which gzips to about 1% more than the table itself.
    most_bytes: int = 494_000


ENGLISH = Language("en", terms=40_000, most_bytes=985_000)
LANGUAGES = [
    ENGLISH,
    Language("es"),
    Language("fr"),
    Language("de", compounds=True, spellings=(str, str.title)),
    Language("it"),
    Language("pt"),
    Language("nl", compounds=True),
    Language("ru", words=50_000),
    Language("tr", words=50_000),
    Language("ar", words=50_000),
    Language("hi"),
    Language("id"),
    Language("ja", by_morpheme=True),
    Language("ko", by_morpheme=True),
    Language("zh", by_morpheme=True),
]
