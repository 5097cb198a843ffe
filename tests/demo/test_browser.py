"""The real `wordspin demo`, in a real browser."""

import asyncio

import pytest
from PIL import Image
from playwright.sync_api import expect

from scripts.browser.scene import SCALE, staged
from scripts.browser.visitor import PATIENCE_SECONDS, PHONE, find_browser, running_demo, visit

pytestmark = pytest.mark.skipif(find_browser() is None, reason="there is no Chromium on the PATH")
expect.set_options(timeout=PATIENCE_SECONDS * 1000)


def test_a_round_by_dm_on_a_phone(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDSPIN_DATABASE", str(tmp_path / "real.sqlite3"))
    with running_demo() as url, visit(url) as visitor:
        expect(visitor.control("spin")).to_be_in_viewport()
        visitor.command("wordspin stop")

        visitor.open("full-circle")
        expect(visitor.messages).to_have_count(0)
        visitor.command("wordspin start", spinner="manual")
        visitor.press("add-computer")
        visitor.command("wordspin spin", first="B", other="N", category="place")
        countdown = visitor.messages.locator(".countdown").last
        expect(countdown).not_to_have_text(countdown.inner_text())

        visitor.follow_link("dm")
        expect(visitor.tab("dm")).to_have_attribute("aria-current", "true")
        visitor.send("<img src=x> **berlin**")
        expect(visitor.messages.first.locator(".text")).to_have_text("<img src=x> berlin")
        visitor.switch_to("Ben")
        expect(visitor.messages).to_have_count(0)
        visitor.switch_to("Ada")
        expect(visitor.messages.last).to_contain_text("BERLIN")
        visitor.follow_link("text")
        expect(visitor.tab("full-circle")).to_have_attribute("aria-current", "true")

        visitor.press("write")
        expect(visitor.form.get_by_role("textbox").first).to_have_value("BERLIN")
        visitor.fill_form("berlin", "boston")
        visitor.press("done")
        expect(visitor.control("ready")).to_be_in_viewport()
        for name in ("Ben", "Ada"):
            visitor.messages.first.scroll_into_view_if_needed()
            expect(visitor.control("ready")).not_to_be_in_viewport()
            visitor.switch_to(name)
            expect(visitor.control("ready")).to_be_in_viewport()

        visitor.send("/wordspin challenge")
        visitor.form.locator(".suggestions .option", has_text="BOSTON").click()
        visitor.fill_form()
        visitor.react("❌")
        expect(visitor.messages.locator(".reaction[aria-pressed=true]")).to_have_count(1)

        visitor.page.set_viewport_size({"width": 1200, "height": 800})
        expect(visitor.page.locator(".pane:visible")).to_have_count(2)
    assert not (tmp_path / "real.sqlite3").exists()


async def test_a_scene_is_photographed_whole_at_the_width_of_a_phone(tmp_path):
    async with staged(people=1) as scene:
        [ada] = scene.people
        await ada.use("wordspin start")
        await ada.press("rules")
        await ada.photograph(tmp_path / "scene.png", last=2)
    with await asyncio.to_thread(Image.open, tmp_path / "scene.png") as picture:
        assert picture.width == PHONE["width"] * SCALE
        assert picture.height > PHONE["height"] * SCALE
