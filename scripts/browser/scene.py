"""Plays a scripted scene on the real bot, and photographs its cards at a phone's width.

    async def main() -> None:
        async with staged(people=100) as scene:
            ada, *others = scene.people
            await ada.use("wordspin start")
            for person in others:
                await person.press("join")
            await ada.press("spin")
            await ada.dm("boston, berlin")
            await scene.wait(65)
            await ada.photograph("reveal.png", last=2)
            await ada.photograph("dm.png", channel="dm")

    asyncio.run(main())

In a test, `await photograph("card.png", World(server.env, [server.ada.member]))` does the same.
"""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import ViewportSize
from simcord import ChannelHandle, MemberActor
from simcord.components import walk_components

from bot.demo.moves import Move, make
from bot.demo.site import serve
from bot.demo.view import messages_in
from bot.demo.world import World, simulate
from scripts.browser.visitor import PHONE, visit

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Esme", "Farid", "Grace", "Hiro", "Imogen", "Jo")
SCALE = 2
TEXT_BOX = 4


@asynccontextmanager
async def staged(people: int | Sequence[str] = 3) -> AsyncIterator["Scene"]:
    """Takes a number of people, or their names. The first is a moderator."""
    names = [_name(index) for index in range(people)] if isinstance(people, int) else people
    async with simulate(names) as world:
        yield Scene(world)


def _name(index: int) -> str:
    lap, place = divmod(index, len(NAMES))
    return f"{NAMES[place]} {lap + 1}" if lap else NAMES[place]


class Scene:
    def __init__(self, world: World) -> None:
        self.world = world
        self.people = [Person(self, member) for member in world.people]
        self.channel = "wordspin"
        """Where people act: "wordspin", "full-circle", a thread's name, or "dm"."""

    async def wait(self, seconds: float) -> None:
        """Moves the clock at once. It stands still otherwise."""
        await self.world.env.advance_time(seconds)


@dataclass
class Person:
    scene: Scene
    member: MemberActor

    async def use(self, command: str, /, **options: Any) -> None:
        """Give a choice by its value, and a person as `{"user": person.member.id}`."""
        await self._move("command", name=command, values=options)

    async def press(self, verb: str) -> None:
        """Presses the newest button that has this verb in its id."""
        await self._move("press", **self._control(verb))

    async def pick(self, verb: str, *values: Any) -> None:
        await self._move("pick", picked=values, **self._control(verb))

    async def submit(self, *texts: str) -> None:
        """Fills the boxes of the form that they last opened, from the top."""
        form = self.scene.world.forms[self.member.id].modal or {}
        parts = [part.get("component", part) for part in form["components"]]
        boxes = [part["custom_id"] for part in parts if part["type"] == TEXT_BOX]
        await self._move("submit", values=dict(zip(boxes, texts, strict=False)))

    async def react(self, emoji: str) -> None:
        """Taps the newest reaction with this emoji."""
        *_, message = (each for each in self.messages if each.reaction_for(emoji))
        await self._move("react", message=message.id, name=emoji)

    async def dm(self, text: str) -> None:
        await self.member.send_dm(text)

    async def photograph(
        self, path: str | Path, *, last: int = 1, channel: str | None = None, bare: bool = False
    ) -> None:
        place = self._channel(channel)
        await photograph(path, self.scene.world, self.member, place, last=last, bare=bare)

    @property
    def messages(self) -> list[Any]:
        """What they can see in the scene's channel, oldest first."""
        return messages_in(self.scene.world, self.member, self._channel())

    def _channel(self, name: str | None = None) -> ChannelHandle:
        channels = {each.name or "dm": each for each in self.scene.world.channels_of(self.member)}
        return channels[name or self.scene.channel]

    def _control(self, verb: str) -> dict[str, Any]:
        for message in reversed(self.messages):
            for control in walk_components(message.components):
                if f":{verb}:" in f"{control.get('custom_id')}:":
                    return {"message": message.id, "name": control["custom_id"]}
        raise LookupError(f"{self.member.name} can see no {verb!r} control")

    async def _move(self, kind: str, **details: Any) -> None:
        move = {"kind": kind, "person": self.member.id, "channel": self._channel().id, **details}
        await make(self.scene.world, Move.model_validate(move))


async def photograph(
    path: str | Path,
    world: World,
    viewer: MemberActor | None = None,
    channel: ChannelHandle | None = None,
    *,
    last: int = 1,
    bare: bool = False,
) -> None:
    """Saves the `last` messages that the viewer sees, whole. `bare` leaves out the sender."""
    viewer = viewer or world.people[0]
    channel = channel or world.channels_of(viewer)[0]
    if not messages_in(world, viewer, channel):
        raise LookupError(f"{viewer.name} can see no message there")
    async with serve(world, asyncio.Lock()) as url:
        address = f"{url}?viewer={viewer.id}&channel={channel.id}"
        await asyncio.to_thread(_shoot, address, path, last, bare)


def _shoot(url: str, path: str | Path, last: int, bare: bool) -> None:
    with visit(url, scale=SCALE) as visitor:
        page, messages = visitor.page, visitor.pane.locator(".messages")
        messages.evaluate(_POSE, last)
        height = PHONE["height"] + messages.evaluate("list => list.offsetHeight")
        page.set_viewport_size(ViewportSize(width=PHONE["width"], height=height))
        (messages.locator(".content:visible").last if bare else messages).screenshot(path=path)


# An animation is replaced by its last frame, where the spinner has come to rest.
_POSE = """async (list, last) => {
    for (const message of [...list.children].slice(0, -last)) message.hidden = true;
    for (const picture of list.querySelectorAll(".message:not([hidden]) img")) {
        const file = await (await fetch(picture.src)).blob();
        const decoder = new ImageDecoder({data: await file.arrayBuffer(), type: file.type});
        await decoder.tracks.ready;
        const frameIndex = decoder.tracks.selectedTrack.frameCount - 1;
        const {image} = await decoder.decode({frameIndex});
        const canvas = document.createElement("canvas");
        [canvas.width, canvas.height] = [image.displayWidth, image.displayHeight];
        canvas.getContext("2d").drawImage(image, 0, 0);
        picture.src = canvas.toDataURL();
        await picture.decode();
    }
    await document.fonts.ready;
}"""
