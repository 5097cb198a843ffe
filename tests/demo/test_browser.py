"""The real `wordspin demo`, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from scripts.browser.visitor import PATIENCE_SECONDS, find_browser, running_demo, visit

pytestmark = pytest.mark.skipif(find_browser() is None, reason="there is no Chromium on the PATH")
expect.set_options(timeout=PATIENCE_SECONDS * 1000)


def test_a_visitor_plays_a_round_with_a_ballot(referee, tmp_path, monkeypatch):
    monkeypatch.setenv("WORDSPIN_DATABASE", str(tmp_path / "real.sqlite3"))
    with running_demo() as url, visit(url) as ada:
        expect(ada.message_with("Players")).to_contain_text(re.compile("Ada.*Bot", re.DOTALL))
        ada.press("Spin")

        round_one = ada.message_with("Write words")  # on Your Choice, once the bot has picked
        expect(round_one.locator("img.attachment-image")).to_be_visible()
        countdown = round_one.locator("time.discord-timestamp")
        expect(countdown).not_to_have_text(countdown.inner_text())

        first, other = re.search(r"\b([A-Z]) \+ ([A-Z])\b", round_one.inner_text()).groups()
        word = referee.answers(first, other, None)[0].word
        ada.press("Write words")
        ada.fill_form(word.lower())
        ada.press("Done")
        reveal = ada.message_with("Round 1 revealed")
        expect(reveal).to_contain_text(re.compile(rf"Ada\W+\+[123].*{re.escape(word)}", re.S))
        expect(ada.button("Ready")).to_be_in_viewport()

        ada.command("wordspin challenge", word=word)
        ada.react("❌")
        ada.press("Ready")
        ada.message_with("After round 1")
        ada.command("wordspin status")
        expect(ada.messages.last).to_contain_text(re.compile(r"@Ada[^@\n]*space 0[^@\n]*0 points"))
    assert not (tmp_path / "real.sqlite3").exists()
