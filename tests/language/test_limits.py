"""The checker passes a payload that is exactly at each limit, and reports one that is just over."""

import discord
import pytest

from tests.language.limits import over_limits, texts_in


def embed(**parts):
    return {"embeds": [parts]}


def row(*controls):
    return {"type": 1, "components": list(controls)}


def message(*controls):
    return {"components": [row(*controls)]}


def button(**parts):
    return {"type": 2, **parts}


def menu(*options, **parts):
    return {"type": 3, "options": list(options), **parts}


def layout(*components):
    return {"flags": 1 << 15, "components": list(components)}


def form(*components, **parts):
    return {"type": 9, "data": {"title": "T", "components": list(components), **parts}}


def box(**parts):
    return {"type": 18, "component": {"type": 4, **parts}}


def suggestions(*choices):
    return {"type": 8, "data": {"choices": list(choices)}}


def command(*options, **parts):
    return {"name": "c", "description": "d", "options": list(options), **parts}


def command_of_length(length):
    full, rest = divmod(length - 2, 400)
    options = [command(choices=[{"name": "n" * 99, "value": "v" * 100}] * 2)] * full
    quarters = [rest // 4 + (n < rest % 4) for n in range(4)]
    return command(*options, choices=[{"name": "n" * each} for each in quarters])


TEXTS = {
    "message content": (2000, lambda s: {"type": 4, "data": {"content": s}}),
    "embed title": (256, lambda s: embed(title=s)),
    "embed description": (4096, lambda s: embed(description=s)),
    "footer text": (2048, lambda s: embed(footer={"text": s})),
    "author name": (256, lambda s: embed(author={"name": s})),
    "field name": (256, lambda s: embed(fields=[{"name": s}])),
    "field value": (1024, lambda s: embed(fields=[{"value": s}])),
    "attachment description": (1024, lambda s: {"attachments": [{"description": s}]}),
    "button label": (80, lambda s: message(button(label=s))),
    "select placeholder": (150, lambda s: message(menu(placeholder=s))),
    "menu option label": (100, lambda s: message(menu({"label": s}))),
    "menu option description": (100, lambda s: message(menu({"description": s}))),
    "gallery item description": (
        1024,
        lambda s: layout({"type": 12, "items": [{"description": s}]}),
    ),
    "thumbnail description": (
        1024,
        lambda s: layout({"type": 9, "accessory": {"type": 11, "description": s}}),
    ),
    "label label": (45, lambda s: form({**box(), "label": s})),
    "label description": (100, lambda s: form({**box(), "description": s})),
    "text_input label": (45, lambda s: form(row({"type": 4, "label": s}))),
    "text_input placeholder": (100, lambda s: form(box(placeholder=s))),
    "text_input value": (4000, lambda s: form(box(value=s))),
    "form title": (45, lambda s: form(title=s)),
    "choice name": (100, lambda s: suggestions({"name": s})),
    "c description": (100, lambda s: [command(command(description_localizations={"de": s}))]),
}
IDS = {
    "button custom_id": (100, lambda s: message(button(custom_id=s))),
    "form custom_id": (100, lambda s: form(custom_id=s)),
    "menu option value": (100, lambda s: message(menu({"value": s}))),
    "choice value": (100, lambda s: command(command(choices=[{"value": s}]))),
    "c name": (32, lambda s: command(name_localizations={"de": s})),
}
COUNTS = [
    ("file", 10 * 2**20, bytes),
    ("embeds", 10, lambda n: {"embeds": [{}] * n}),
    ("fields", 25, lambda n: embed(fields=[{}] * n)),
    ("attachments", 10, lambda n: {"attachments": [{}] * n}),
    ("rows", 5, lambda n: {"components": [row()] * n}),
    ("controls in a row", 5, lambda n: message(*[button()] * n)),
    ("controls in a row", 1, lambda n: message(menu(), *[button()] * (n - 1))),
    ("menu options", 25, lambda n: message(menu(*[{}] * n))),
    ("components", 40, lambda n: layout({"type": 17, "components": [{"type": 14}] * (n - 1)})),
    ("parts of a form", 5, lambda n: form(*[box()] * n)),
    ("choices", 25, lambda n: suggestions(*[{}] * n)),
    ("choices", 25, lambda n: command(command(choices=[{}] * n))),
    ("c options", 25, lambda n: command(command(*[command()] * n))),
    ("text of /c", 8000, command_of_length),
    (
        "text of all embeds",
        6000,
        lambda n: {
            "embeds": [{"description": "x" * (n - 2000)}, {"fields": [{"value": "x" * 1000}] * 2}]
        },
    ),
    (
        "text of all components",
        4000,
        lambda n: layout(*({"type": 10, "content": "x" * each} for each in (2000, n - 2000))),
    ),
]


@pytest.mark.parametrize("what", TEXTS | IDS)
def test_each_length(what):
    limit, holding = (TEXTS | IDS)[what]
    assert over_limits(holding("x" * limit)) == []
    assert over_limits(holding("x" * (limit - 1) + "🦊")) == [
        f"{what}: {limit + 1} is over {limit}"
    ]
    assert ("found" in texts_in(holding("found"))) == (what in TEXTS)


@pytest.mark.parametrize(("what", "limit", "with_size"), COUNTS, ids=[each[0] for each in COUNTS])
def test_each_count_and_total(what, limit, with_size):
    assert over_limits(with_size(limit)) == []
    assert over_limits(with_size(limit + 1)) == [f"{what}: {limit + 1} is over {limit}"]


def test_an_object_that_is_not_json_is_refused_rather_than_passed():
    with pytest.raises(TypeError, match="Embed"):
        over_limits(discord.Embed(title="x" * 300))
