"""Making and changing servers, channels and threads, and the events that tell the bot."""

from benchmarks.standin.clock import Clock
from benchmarks.standin.gateway import Gateway, Intent
from benchmarks.standin.world import Channel, ChannelKind, Message, Permission, Server, User


class Places:
    def __init__(self, clock: Clock, gateway: Gateway, bot: User) -> None:
        self._clock = clock
        self._gateway = gateway
        self._bot = bot
        self.by_id: dict[int, Channel] = {}
        self.inboxes: dict[int, Channel] = {}
        """By their person's id."""

    def add_channel(
        self,
        kind: ChannelKind = ChannelKind.TEXT,
        *,
        beside: Channel | None = None,
        has_bot: bool = True,
    ) -> Channel:
        """In a server of its own, unless it is `beside` another."""
        if beside and beside.server:
            channel = self._add(kind, beside.server)
            self._tell("CHANNEL_CREATE", channel)
            return channel
        server = Server(self._clock.snowflake(), self._bot if has_bot else None)
        channel = self._add(kind, server)
        if has_bot:
            self._gateway.join(server)
        return channel

    def add_thread(self, parent: Channel, *, private: bool = False) -> Channel:
        """The bot is no member of a private one until it is invited."""
        kind = ChannelKind.PRIVATE_THREAD if private else ChannelKind.THREAD
        thread = self._add(kind, parent.server)
        thread.parent = parent
        self._tell("THREAD_CREATE", thread)
        return thread

    def start_thread(self, parent: Channel, name: str, under: Message | None) -> Channel:
        """A public one of the bot's own. Under a message, it takes that message's id."""
        thread = self._add(ChannelKind.THREAD, parent.server, under.id if under else None)
        thread.parent, thread.name, thread.owner = parent, name, self._bot.id
        self.invite_bot(thread)
        return thread

    def add_chat(self, *people: User, group: bool = False) -> Channel:
        """A DM between two people, or a group DM. The bot is in neither."""
        chat = self._add(ChannelKind.GROUP_DM if group else ChannelKind.DM, None)
        chat.people = people
        return chat

    def add_inbox(self, user: User) -> Channel:
        inbox = self.inboxes[user.id] = self._add(ChannelKind.DM, None)
        inbox.recipient = user
        return inbox

    def invite_bot(self, thread: Channel) -> None:
        thread.bot_is_member = True
        self._tell("THREAD_CREATE", thread)

    def deny(self, channel: Channel, denied: Permission) -> None:
        """Replaces the bot's overwrite, so `Permission.NONE` gives everything back."""
        channel.denied = denied
        self._tell("CHANNEL_UPDATE", channel)

    def set_thread(self, thread: Channel, *, archived: bool, locked: bool = False) -> None:
        thread.archived, thread.locked = archived, locked
        self._tell("THREAD_UPDATE", thread)

    def _add(
        self, kind: ChannelKind, server: Server | None, known_id: int | None = None
    ) -> Channel:
        channel = Channel(known_id or self._clock.snowflake(), kind, server)
        self.by_id[channel.id] = channel
        if server:
            server.channels.append(channel)
        return channel

    def _tell(self, event: str, channel: Channel) -> None:
        """A bot is told of every channel in its servers, but only of the threads that it sees."""
        if channel.is_visible if channel.parent else channel.has_bot:
            self._gateway.dispatch(event, channel.as_json(), Intent.GUILDS)
