"""Discord's limits on size, checked on the JSON that the bot sends."""

from typing import NamedTuple

from discord import ComponentType, MessageFlags

LARGEST_FILE = 10 * 2**20

_MENU = {"placeholder": 150}
_COMPONENT_TEXTS = {
    ComponentType.button: {"label": 80},
    ComponentType.select: _MENU,
    ComponentType.user_select: _MENU,
    ComponentType.role_select: _MENU,
    ComponentType.mentionable_select: _MENU,
    ComponentType.channel_select: _MENU,
    ComponentType.text_input: {"label": 45, "placeholder": 100, "value": 4000},
    ComponentType.label: {"label": 45, "description": 100},
    ComponentType.text_display: {"content": 4000},
    ComponentType.thumbnail: {"description": 1024},
}


class Size(NamedTuple):
    what: str
    size: int
    limit: int
    text: str | None = None
    """What was measured, if it is something that a player reads."""


def over_limits(payload):
    """A line for each limit passed, so an empty list if all is well.

    The payload is a message, an answer to an interaction (a form or autocomplete choices too), a
    command, a file's bytes, or a list of those.
    """
    return [
        f"{what}: {size} is over {limit}"
        for what, size, limit, _ in _sizes(payload)
        if size > limit
    ]


def texts_in(payload):
    """All that a player reads in a payload. Ids, values and the names of commands are left out."""
    return [size.text for size in _sizes(payload) if size.text]


def check_all_that_was_sent(server):
    sent = [request.json for request in server.env.http_requests]
    assert texts_in(sent)
    passed = over_limits(sent)
    assert not passed, passed


def units(text):
    """UTF-16 units, the strictest measure of length: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def _sizes(payload):
    match payload:
        case bytes():
            yield Size("file", len(payload), LARGEST_FILE)
        case list():
            for each in payload:
                yield from _sizes(each)
        case {"data": answer}:
            yield from _sizes(answer)
        case {"name": _, "description": _}:
            yield from _command(payload)
        case {"choices": _}:
            yield from _choices(payload)
        case {"title": _}:
            yield from _form(payload)
        case dict():
            yield from _message(payload)
        case None:
            pass
        case _:
            raise TypeError(f"Expected JSON or bytes, not a {type(payload).__name__}")


def _wordings(part, key):
    """A text and its translations."""
    found = [part.get(key), *(part.get(f"{key}_localizations") or {}).values()]
    return [each for each in found if isinstance(each, str)]


def _texts(kind, part, **limits):
    for key, limit in limits.items():
        for text in _wordings(part, key):
            yield Size(f"{kind} {key}", units(text), limit, text)


def _ids(kind, part, **limits):
    return (size._replace(text=None) for size in _texts(kind, part, **limits))


def _items(part, key):
    return part.get(key) or []


def _message(message):
    yield from _texts("message", message, content=2000)
    embeds = _items(message, "embeds")
    yield Size("embeds", len(embeds), 10)
    in_embeds = [size for embed in embeds for size in _embed(embed)]
    yield from in_embeds
    yield Size("text of all embeds", sum(size.size for size in in_embeds if size.text), 6000)
    yield Size("attachments", len(_items(message, "attachments")), 10)
    for attachment in _items(message, "attachments"):
        yield from _texts("attachment", attachment, description=1024)
    components = list(_nested_components(message))
    for component in components:
        yield from _component(component)
    if (message.get("flags") or 0) & MessageFlags.components_v2.flag:
        yield Size("components", len(components), 40)
        shown = sum(units(component.get("content", "")) for component in components)
        yield Size("text of all components", shown, 4000)
    else:
        yield Size("rows", len(_items(message, "components")), 5)


def _embed(embed):
    yield from _texts("embed", embed, title=256, description=4096)
    yield from _texts("footer", embed.get("footer") or {}, text=2048)
    yield from _texts("author", embed.get("author") or {}, name=256)
    yield Size("fields", len(_items(embed, "fields")), 25)
    for field in _items(embed, "fields"):
        yield from _texts("field", field, name=256, value=1024)


def _form(form):
    yield from _texts("form", form, title=45)
    yield from _ids("form", form, custom_id=100)
    yield Size("parts of a form", len(_items(form, "components")), 5)
    for component in _nested_components(form):
        yield from _component(component)


def _nested_components(parent):
    children = [*_items(parent, "components"), parent.get("component"), parent.get("accessory")]
    for child in filter(None, children):
        yield child
        yield from _nested_components(child)


def _component(component):
    kind = ComponentType(component["type"])
    yield from _texts(kind.name, component, **_COMPONENT_TEXTS.get(kind, {}))
    yield from _ids(kind.name, component, custom_id=100)
    if kind is ComponentType.action_row:
        row = component["components"]
        only_buttons = all(each["type"] == ComponentType.button.value for each in row)
        yield Size("controls in a row", len(row), 5 if only_buttons else 1)
    yield Size("menu options", len(_items(component, "options")), 25)
    for option in _items(component, "options"):
        yield from _texts("menu option", option, label=100, description=100)
        yield from _ids("menu option", option, value=100)
    for item in _items(component, "items"):
        yield from _texts("gallery item", item, description=1024)


def _choices(parent):
    yield Size("choices", len(_items(parent, "choices")), 25)
    for choice in _items(parent, "choices"):
        yield from _texts("choice", choice, name=100)
        yield from _ids("choice", choice, value=100)


def _command(command):
    yield from _command_part(command)
    yield Size(f"text of /{command['name']}", _command_length(command), 8000)


def _command_part(part):
    """A command, a subcommand or an option."""
    name = part["name"]
    yield from _ids(name, part, name=32)
    yield from _texts(name, part, description=100)
    yield from _choices(part)
    yield Size(f"{name} options", len(_items(part, "options")), 25)
    for option in _items(part, "options"):
        yield from _command_part(option)


def _command_length(part):
    """Of a text and its translations, Discord counts the longest."""
    keys = ("name", "description", "value")
    own = sum(max(map(units, _wordings(part, key)), default=0) for key in keys)
    return own + sum(map(_command_length, _items(part, "options") + _items(part, "choices")))
