"""Drives the demo's page as a person does, finding controls by their ids.

with running_demo() as url, visit(url) as visitor:
    visitor.press("spin")
    visitor.open("dm")
    visitor.send("boston")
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

PHONE = ViewportSize(width=390, height=844)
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
    """Each action returns once the page shows its result. On a wide screen, it uses the channel."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.pane = page.locator(".pane:visible").first
        self.messages = self.pane.locator(".message")
        self.form = page.locator("dialog.form[open]")

    def switch_to(self, name: str) -> None:
        self.page.locator("#viewer").select_option(label=name)
        self.settle()

    def tab(self, channel: str) -> Locator:
        """By a channel's or a thread's name, or "dm"."""
        return self.page.locator(f".tab[data-channel='{channel}']")

    def open(self, channel: str) -> None:
        self.tab(channel).click()

    def control(self, verb: str) -> Locator:
        """The newest button or menu with this verb in its id."""
        named = f"[data-control*=':{verb}:'], [data-control$=':{verb}']"
        return self.messages.locator(f":is({named}):enabled").last

    def press(self, verb: str) -> None:
        self._click(self.control(verb))

    def follow_link(self, kind: str) -> None:
        """Follows the newest link that leads to a "dm", a "text" channel or a "thread"."""
        self.messages.locator(f"[data-leads-to='{kind}']").last.click()

    def pick(self, verb: str, *values: str) -> None:
        self._choose(self.control(verb), *values)

    def react(self, emoji: str) -> None:
        """Taps the newest reaction with this emoji."""
        self._click(self.messages.locator(".reaction", has_text=emoji).last)

    def send(self, text: str) -> None:
        self.pane.locator(".composer input").fill(text)
        self._click(self.pane.locator(".composer [type=submit]"))

    def fill_form(self, *answers: str, **fields: str | list[str]) -> None:
        """Fills the open form's boxes in order, and its other fields by id, then submits it."""
        for index, answer in enumerate(answers):
            self.form.get_by_role("textbox").nth(index).fill(answer)
        for name, given in fields.items():
            field = self.form.locator(f"[data-field='{name}']")
            values = [given] if isinstance(given, str) else given
            if field.get_attribute("type") == "button":
                self._choose(field, *values)
            elif field.get_attribute("type") == "file":
                field.set_input_files(values)
            else:
                field.fill(values[0])
        form = self.form.element_handle()
        self.form.locator("[type=submit]").click()
        form.wait_for_element_state("hidden")
        self.settle()

    def command(self, name: str, /, **options: str) -> None:
        """Give a choice by its value, a person or a channel by id, and a file by path."""
        self.send(f"/{name}")
        if self.form.locator("h2", has_text=f"/{name}").count():
            self.fill_form(**options)

    def settle(self) -> None:
        self.page.locator("body[aria-busy=false]").wait_for()

    def _choose(self, menu: Locator, *values: str) -> None:
        menu.click()
        sheet = self.page.locator("dialog.sheet[open]")
        takes_many = sheet.get_by_role("checkbox").count()
        for value in values:
            self._click(sheet.locator(f"input[value='{value}']"))
        if takes_many:
            self._click(sheet.locator("[type=submit]"))

    def _click(self, target: Locator) -> None:
        target.click()
        self.settle()
