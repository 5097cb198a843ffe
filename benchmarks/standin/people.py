"""What a person can do in Discord's client."""

from benchmarks.standin.interactions import Interaction, Kind
from benchmarks.standin.server import StandIn
from benchmarks.standin.world import Channel, Message, User, nested

TEXT_INPUT, LABEL = 4, 18


class Person:
    def __init__(self, discord: StandIn, name: str) -> None:
        self._discord = discord
        self.user = User(discord.clock.snowflake(), name)
        self.inbox = discord.add_inbox(self.user)

    @property
    def mention(self) -> str:
        return f"<@{self.user.id}>"

    def dm(self, text: str) -> Message:
        return self._discord.channels.post(self.inbox, self.user, {"content": text})

    def react(self, message: Message, emoji: str, *, burst: bool = False) -> None:
        self._discord.channels.react(message, self.user, emoji, burst=burst)

    def command(self, channel: Channel, line: str, **values: str | int) -> Interaction:
        """As in `command(channel, "wordspin start", seconds=20)`. The bot must have synced it."""
        group_name, name = line.split()
        group = self._discord.commands[group_name]
        declared = next(each for each in group["options"] if each["name"] == name)
        types = {option["name"]: option["type"] for option in declared.get("options", ())}
        options = [{"name": key, "type": types[key], "value": values[key]} for key in values]
        subcommand = {"name": name, "type": 1, "options": options}
        data = {"id": group["id"], "name": group_name, "type": 1, "options": [subcommand]}
        return self._discord.interactions.start(Kind.COMMAND, self.user, channel, data)

    def press(self, message: Message, label: str) -> Interaction:
        if (button := message.button(label)) is None:
            raise LookupError(f"No {label} button under: {message.text}")
        data = {"custom_id": button["custom_id"], "component_type": button["type"]}
        start = self._discord.interactions.start
        return start(Kind.COMPONENT, self.user, message.channel, data, message)

    def submit(self, opened: Interaction, *values: str) -> Interaction:
        """Fills in the first boxes of the form that answered `opened`, and leaves the rest."""
        typed = iter(values)
        rows = []
        for row in opened.data["components"]:
            for box in (part for part in nested(row) if part.get("type") == TEXT_INPUT):
                value = next(typed, box.get("value") or "")
                filled = {"type": TEXT_INPUT, "custom_id": box["custom_id"], "value": value}
                held = {"component": filled} if row["type"] == LABEL else {"components": [filled]}
                rows.append({"type": row["type"], **held})
        data = {"custom_id": opened.data["custom_id"], "components": rows}
        start = self._discord.interactions.start
        return start(Kind.FORM, self.user, opened.channel, data, opened.source)
