"""Builds the lexicon from the pinned sources and the curated lists."""

import argparse
import sys
from pathlib import Path

from bot.words.language import ENGLISH, LANGUAGES
from bot.words.lexicon import write_lexicon
from scripts.lexicon.compounds import add_compounds, add_full_place_names
from scripts.lexicon.curated import ListError
from scripts.lexicon.draft import Draft
from scripts.lexicon.edits import Lists, add_listed, read_lists, remove_listed
from scripts.lexicon.inflections import Inflections
from scripts.lexicon.keys import irregular_keys
from scripts.lexicon.packages import SCOWL, WORDNET, SourceError
from scripts.lexicon.people import add_people
from scripts.lexicon.scowl import Scowl
from scripts.lexicon.senses import Kinds, WordNetSenses
from scripts.lexicon.taste import judge_taste
from scripts.lexicon.towns import add_towns
from scripts.lexicon.translated.build import build as build_translated
from scripts.lexicon.variants import add_variants, settle_articles
from scripts.lexicon.verdicts import groups_of
from scripts.lexicon.word_classes import WordClasses
from scripts.lexicon.wordnet import WordNet

WORDS = Path(__file__).parents[2] / "data" / "words"


def build(lists: Lists, share: Path) -> str:
    scowl, wordnet = Scowl(SCOWL.locate(share)), WordNet(WORDNET.locate(share))
    draft = Draft()
    scowl.add_to(draft)
    add_listed(draft, lists.additions)
    maps = [Kinds(wordnet, lists.kinds), Kinds(wordnet, lists.more_kinds)]
    WordNetSenses(wordnet, maps, scowl).add_to(draft)
    scowl.add_derived_to(draft)
    add_people(draft, lists.first_names)
    add_towns(draft)
    add_compounds(draft, lists.compounds)
    # After people and towns, so that no name is lost for being like a brand.
    add_listed(draft, lists.more)
    # Before, so that a plural loses what its noun does; after, so that a plural can be listed.
    remove_listed(draft, lists.removals)
    add_full_place_names(draft)
    pairs = settle_articles(draft, lists.variants) + add_variants(draft, lists.variants)
    Inflections(wordnet, scowl).add_to(draft)
    WordClasses(wordnet, draft).mark()
    remove_listed(draft, lists.removals)
    taste = judge_taste(draft, lists.offences)
    keys = irregular_keys(draft, pairs, lists.variants)
    return "".join(write_lexicon(groups_of(draft, taste), taste.fragments, keys))


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/build-lexicon", description=__doc__)
    parser.add_argument("--share", type=Path, default=Path("/usr/share"))
    parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH.code)
    parser.add_argument("--output", type=Path)
    options = parser.parse_args()
    language = LANGUAGES[options.language]
    options.output = options.output or Path(str(language.lexicon))
    try:
        if language is ENGLISH:
            built = build(read_lists(WORDS), options.share).encode()
        else:
            built = build_translated(language, options.share)
    except (ListError, SourceError, OSError) as error:
        sys.exit(str(error))
    unfinished = options.output.with_suffix(".tmp")
    unfinished.write_bytes(built)
    unfinished.replace(options.output)
    print(f"Wrote {options.output} ({len(built):,} bytes)")


if __name__ == "__main__":
    main()
