"""A simulated server, and people who can do there only what a person on Discord can."""

from contextlib import asynccontextmanager

import discord

from bot.app import create_bot
from tests.reading import Text, plain


def text_of(message):
    """Everything that a message says, without its bold and italics."""
    parts = [message.content]
    for embed in message.embeds:
        fields = [text for field in embed.fields for text in (field.name, field.value)]
        parts += [embed.title, embed.description, *fields, embed.footer.text]
    return Text(plain("\n".join(part for part in parts if part)))


def controls_of(message):
    """Of a message or an `Answer`."""
    while hasattr(message, "message"):
        message = message.message
    return [control for row in message.components for control in row.children]


def verbs_of(message):
    """The verb in the id of each button and menu. A link has none."""
    return [each.custom_id.split(":")[1] for each in controls_of(message) if each.custom_id]


def links_of(message):
    return [each.url for each in controls_of(message) if not each.custom_id]


def control_on(message, name):
    """The one control that a name means, as `Person.press` explains."""
    found = _controls_named(message, name)
    ids = [each.custom_id for each in controls_of(message)]
    assert len(found) == 1, f"{len(found)} of these are {name!r}: {ids}"
    return found[0]


def _controls_named(message, name):
    verb, *details = name.split(":")
    return [
        control
        for control in controls_of(message)
        if (parts := (control.custom_id or "").split(":"))[1:2] == [verb]
        and set(details) <= set(parts[2:])
    ]


def labels_of(message):
    return [
        control.label for control in controls_of(message) if isinstance(control, discord.Button)
    ]


def boxes_of(form):
    """The text boxes of the form that an interaction opened."""
    parts = [row.get("component") or row["components"][0] for row in form.modal["components"]]
    return [part for part in parts if part["type"] == discord.ComponentType.text_input.value]


class Answer(Text):
    """The text of the bot's answer to an interaction. `form` is the verb of a form it opened."""

    def __new__(cls, result):
        assert result.acknowledged
        message = next(iter(result.followups), None) if result.deferred else result.response
        answer = super().__new__(cls, text_of(message) if message else "")
        answer.result, answer.message, answer.modal = result, message, result.modal
        answer.form = result.modal and result.modal["custom_id"].split(":")[1]
        answer.private = bool(message and message.ephemeral)
        return answer


class Person:
    def __init__(self, server, member):
        self.server = server
        self.member = member
        self.id, self.mention = member.id, member.mention

    async def use(self, command, channel=None, /, **options):
        options = {name: getattr(value, "member", value) for name, value in options.items()}
        return Answer(await self.member.slash(channel or self.server.channel, command, **options))

    async def press(self, name, message=None):
        """On a message or an `Answer`, or else the newest message that has such a button.

        The name is the verb in its id, then any details that set it apart: "choose:place".
        """
        message = message.message if isinstance(message, Answer) else message
        message = message or self.server.with_control(name)
        custom_id = control_on(message, name).custom_id
        return Answer(await self._actor_on(message).click(message, custom_id=custom_id))

    async def pick(self, value, message, name=None):
        """From the menu that offers `value`. If several do, name one as for `press`."""
        message = message.message if isinstance(message, Answer) else message
        [(menu, value)] = [
            (control, option.value)
            for control in (_controls_named(message, name) if name else controls_of(message))
            for option in getattr(control, "options", ())
            # A menu that several settings share has values such as "spinner=wild".
            if value in (option.value, option.value.rpartition("=")[2])
        ]
        return Answer(await self.member.select(message, [value], custom_id=menu.custom_id))

    async def submit(self, form, *texts):
        """Fills the form's boxes from the top, and empties the rest."""
        boxes = [box["custom_id"] for box in boxes_of(form)]
        values = dict(zip(boxes, [*texts, *[""] * len(boxes)], strict=False))
        return Answer(await self.member.submit_modal(form.result, values))

    async def dm(self, text):
        """Returns what the bot replied, if anything. The DM itself is kept as `last_dm`."""
        return await self._replies_to(self._send(text))

    async def edit_dm(self, message, text):
        return await self._replies_to(self.member.user.edit(message, text))

    async def delete_dm(self, message):
        return await self._replies_to(self.member.user.delete(message))

    async def react(self, message, emoji):
        await self.member.react(message, emoji)

    async def unreact(self, message, emoji):
        await self.member.unreact(message, emoji)

    @property
    def replies(self):
        return [each for each in self.member.user.dm_channel.history() if each.author.id != self.id]

    async def _send(self, text):
        self.last_dm = await self.member.send_dm(text)

    async def _replies_to(self, act):
        before = len(self.replies)
        await act
        return Text("\n".join(map(text_of, self.replies[before:])))

    def _actor_on(self, message):
        channel = getattr(message, "channel_id", None) or message.channel.id
        return self.member.user if channel == self.member.user.dm_channel.id else self.member


class Server:
    """Ada, Ben, Cleo and Dev are members. Mo has Manage Messages and Manage Server."""

    def __init__(self, env, host):
        self.env, self.bot, self.host = env, env.bot, host
        self.expects_errors = False
        self._keys = {}
        self.guild = env.create_guild("Friends")
        self.channel = self.guild.create_text_channel("games")
        self.ada, self.ben, self.cleo, self.dev = map(
            self.add_person, ("Ada", "Ben", "Cleo", "Dev")
        )
        powers = discord.Permissions(manage_messages=True, manage_guild=True)
        self.mo = self.add_person("Mo", roles=[self.guild.create_role("Mods", permissions=powers)])

    def add_person(self, name, **details):
        return Person(self, self.guild.add_member(self.env.create_user(name), **details))

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    @asynccontextmanager
    async def bot_down(self):
        """Kills the bot, lets the test carry on without it, then starts a new one."""
        await self.env.restart_bot(discord.Client(intents=discord.Intents(guilds=True)))
        await self.bot.services.store.close()
        self.bot.services = None
        yield
        self.bot = create_bot(self.host)
        await self.env.restart_bot(self.bot)

    async def restart(self, after=0):
        async with self.bot_down():
            await self.wait(after)

    @property
    def messages(self):
        """What everyone in the channel can see, oldest first."""
        return [each for each in self.channel.history() if not each.flags.ephemeral]

    @property
    def newest(self):
        return text_of(self.messages[-1])

    @property
    def game(self):
        """The game that is on in the channel."""
        return self.bot.services.tables.in_channel(self.channel.id).game

    def note_keys(self, saved):
        """A saved game knows only its current cards, so each save is noted."""
        self._keys.update({message: key for key, message in saved.posts.items()})

    def key_of(self, message):
        """Its card's key, such as "reveal:2". None if no game ever saved it as a card."""
        return self._keys.get(message.id)

    @property
    def kinds(self):
        """For each message, its key up to the first colon. A stray copy of a card is a None."""
        return [key and key.partition(":")[0] for key in map(self.key_of, self.messages)]

    @property
    def newest_key(self):
        return self.key_of(self.messages[-1])

    def cards(self, key, channel=None):
        """The messages with this key, oldest first. "reveal" means "reveal:1", "reveal:2"…"""
        messages = (channel or self.channel).history()
        return [each for each in messages if f"{self.key_of(each)}:".startswith(f"{key}:")]

    def card(self, key, channel=None):
        """The newest of `cards`."""
        found = self.cards(key, channel)
        assert found, f"No card is {key!r} among {list(map(self.key_of, self.messages))}"
        return found[-1]

    def text(self, key, channel=None):
        return text_of(self.card(key, channel))

    @property
    def notices(self):
        """Every change of seats that the channel was told of, as `Text.notices` gives them."""
        return [notice for message in self.messages for notice in text_of(message).notices]

    def with_control(self, name):
        found = [message for message in self.messages if _controls_named(message, name)]
        assert found, f"No message has a {name!r} control. The newest is:\n{self.newest}"
        return found[-1]

    def count(self, text):
        """How many messages have this name or player's word. Not for prose, which may change."""
        return sum(text in text_of(message) for message in self.messages)
