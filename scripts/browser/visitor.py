"""Drives the demo's page as a person does.

with running_demo() as url, visit(url) as visitor:
    visitor.switch_to("Ben")
    visitor.press("Join")
    visitor.command("wordspin status")
    print(visitor.messages.last.inner_text())
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Locator, Page, ViewportSize, sync_playwright

PHONE = ViewportSize(width=400, height=860)
PATIENCE_SECONDS = 30


def find_browser() -> str | None:
    """The CHROMIUM setting, or else a Chromium on the PATH."""
    names = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    return next((path for name in names if name and (path := shutil.which(name))), None)


@contextmanager
def running_demo() -> Iterator[str]:
    """Runs `wordspin demo`, and gives its address."""
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            assert demo.stdout is not None
            if not (address := re.search(r"http://\S+", demo.stdout.readline())):
                raise RuntimeError("The demo did not start")
            yield address[0]
        finally:
            demo.terminate()
            try:
                demo.wait(PATIENCE_SECONDS)
            finally:
                demo.kill()


@contextmanager
def visit(url: str, *, screen: ViewportSize = PHONE, scale: float = 1) -> Iterator["Visitor"]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        page = browser.new_page(viewport=screen, device_scale_factor=scale)
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        page.goto(url)
        visitor = Visitor(page)
        visitor.settle()
        yield visitor


class Visitor:
    """Each action returns once the page shows its result."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.messages = page.locator("article.channel-message")

    def switch_to(self, name: str) -> None:
        picker = self.page.locator("#viewer-picker")
        if picker.locator("option:checked").inner_text() != name:
            with self._acting():
                picker.select_option(label=name)

    def button(self, label: str) -> Locator:
        """The newest button that has this label, with or without an emoji before it."""
        name = re.compile(rf"^\W*{re.escape(label)}$")
        return self.messages.get_by_role("button", name=name, disabled=False).last

    def press(self, label: str) -> None:
        self.button(label).wait_for()
        with self._acting():
            self.button(label).click()

    def choose(self, option: str) -> None:
        """Picks from the newest menu."""
        self.messages.get_by_role("combobox").last.click()
        with self._acting():
            self.page.get_by_role("option").filter(has_text=option, visible=True).first.click()

    def react(self, emoji: str) -> None:
        """Taps the newest reaction with this emoji."""
        with self._acting():
            self.messages.locator("button.reaction-chip", has_text=emoji).last.click()

    def fill_form(self, *answers: str) -> None:
        """Fills the open form's boxes in order, and submits it."""
        form = self.page.locator("#modal-root")
        for index, answer in enumerate(answers):
            form.get_by_role("textbox").nth(index).fill(answer)
        with self._acting():
            form.get_by_role("button", name="Submit").click()

    def command(self, name: str, **options: str) -> None:
        """Runs a slash command. Give a choice by the name that the page shows for it."""
        self.page.locator("#channel-composer-input").fill(f"/{name}")
        self._suggestion("#command-picker-listbox", name).click()
        chip = self.page.locator(".command-chip")
        for option, value in options.items():
            box = self.page.locator(f".command-option-input[data-option='{option}']")
            if not box.count():
                chip.click()
                self._suggestion("#command-suggestion-listbox", option).click()
            box.fill(value)
            if box.get_attribute("role") == "combobox":
                self._suggestion("#command-suggestion-listbox", value).click()
        with self._acting():
            self.page.locator("#send-message").click()

    def message_with(self, text: str | re.Pattern[str]) -> Locator:
        """The newest message that holds `text`, once there is one."""
        message = self.messages.filter(has_text=text).last
        message.wait_for()
        return message

    def settle(self) -> None:
        # The page's security policy bars the `eval` that a bare expression would need.
        self.page.wait_for_function("() => window.simcordPreview?.ready")

    def _suggestion(self, listbox: str, text: str) -> Locator:
        starts_so = re.compile(rf"^\W*{re.escape(text)}(?![\w-])", re.IGNORECASE)
        suggestions = self.page.locator(listbox).get_by_role("option")
        return suggestions.filter(has=self.page.get_by_text(starts_so)).first

    @contextmanager
    def _acting(self) -> Iterator[None]:
        self.settle()
        with self.page.expect_response("**/api/action") as answer:
            yield
        receipt = answer.value.json()
        if receipt.get("settlement") != "settled":
            raise RuntimeError(f"The page did not carry out the action: {receipt}")
        self.settle()
