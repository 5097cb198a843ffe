"""Builds the catalogue's template from the sentences that are marked in the source."""

from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

ROOT = Path(__file__).parent.parent
TEMPLATE = ROOT / "data" / "locales" / "messages.pot"

_MARKERS = {"say": None, "translatable": None, "plural": (1, 2)}
_NOTE = "Translators:"


def gather() -> Catalog:
    catalogue = Catalog(project="wordspin", charset="utf-8")
    for package in ("bot", "cogs"):
        found = extract_from_dir(
            ROOT / package, keywords=_MARKERS, comment_tags=[_NOTE], strip_comment_tags=True
        )
        for file, _, sentence, notes, _ in found:
            # No line numbers, so that the template changes only when a sentence does.
            catalogue.add(sentence, locations=[(f"{package}/{file}", 0)], auto_comments=notes)
    return catalogue


def template() -> bytes:
    written = BytesIO()
    write_po(written, gather(), width=100, omit_header=True, include_lineno=False)
    return written.getvalue()


if __name__ == "__main__":
    TEMPLATE.write_bytes(template())
