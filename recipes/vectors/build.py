"""Makes the files of js/prebuilt/vectors: for the languages named, or else for all."""

import argparse

import english
import supplement
import tone
from borrowing import with_english
from common_words import common_words
from foreign import Translator
from languages import ENGLISH, LANGUAGES, Language
from packing import pack
from places import TABLES
from pruning import choose, find_morphemes, find_parts, with_stems
from terms import Terms, is_pair

# Shorter ones turn up inside other words by chance.
LONG_TERM = 5


def table_of(language: Language, terms: Terms) -> bytes:
    terms = tone.with_strength(terms)
    listed = len(terms.names)
    if language.by_morpheme:
        parts = find_morphemes(terms)
    else:
        terms = with_stems(terms)
        parts = find_parts(terms, listed)
    if language.compounds:
        parts |= {name for name in terms.names if len(name) >= LONG_TERM and not is_pair(name)}
    return pack(
        terms.take(choose(terms, listed, parts, language.terms)), parts, language.most_bytes
    )


def main() -> None:
    by_code = {language.code: language for language in LANGUAGES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", default=list(by_code))
    languages = [by_code[code] for code in parser.parse_args().codes]

    space = english.distil()
    translator = Translator(space)
    TABLES.mkdir(exist_ok=True)
    for language in languages:
        code = language.code
        terms = space
        if language != ENGLISH:
            own = tone.corrected(translator.terms_of(language), supplement.foreign(code))
            terms = with_english(own, space)
        size = (TABLES / f"{code}.table").write_bytes(table_of(language, terms))
        (TABLES / f"{code}.words").write_text(common_words(code), "utf-8")
        print(f"{code}: {size:,} bytes")


if __name__ == "__main__":
    main()
