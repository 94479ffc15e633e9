"""The languages that have tables."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Language:
    # As wordfreq names its list. The multilingual teacher must know the language too.
    code: str
    # Its list holds morphemes, of which a run of letters has several. So every term is a part.
    by_morpheme: bool = False
    # It joins words freely, and the teacher knows few compounds. So every long term is a part.
    compounds: bool = False
    # Its nouns have capitals, which its list has lost and the teacher needs.
    capitalises: bool = False
    terms: int = 22_000
    # A bundle holds a table as Base64, which gzips to about 1% more than the table itself.
    most_bytes: int = 492_000


ENGLISH = Language("en", terms=40_000, most_bytes=985_000)
LANGUAGES = [
    ENGLISH,
    Language("es"),
    Language("fr"),
    Language("de", compounds=True, capitalises=True),
    Language("it"),
    Language("pt"),
    Language("nl", compounds=True),
    Language("ru"),
    Language("tr"),
    Language("ar"),
    Language("hi"),
    Language("id"),
    Language("ja", by_morpheme=True),
    Language("ko", by_morpheme=True),
    Language("zh", by_morpheme=True),
]
