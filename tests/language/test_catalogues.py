"""Every language has every sentence, with the same facts and commands in it."""

import re

import pytest

from tests.language.catalogues import TRANSLATED, sentences_in

pytestmark = pytest.mark.parametrize("code", TRANSLATED)


def test_no_sentence_is_missing_or_left_over(code):
    translated = {english for english, there in sentences_in(f"{code}.po").items() if all(there)}
    assert translated ^ sentences_in("messages.pot").keys() == set()


@pytest.mark.parametrize("kept", [r"\{(?!count\})[^}]*\}", r"`/[\w-]+ [\w-]+", r"<[@#]\{\w+\}>"])
def test_facts_commands_and_mentions_survive(code, kept):
    def found(forms):
        return set(re.findall(kept, " ".join(forms)))

    sentences = sentences_in(f"{code}.po").items()
    assert [there for english, there in sentences if found(english) != found(there)] == []


def test_bold_and_code_marks_are_paired(code):
    texts = [text for forms in sentences_in(f"{code}.po").values() for text in forms]
    assert [text for text in texts if text.count("**") % 2 or text.count("`") % 2] == []
