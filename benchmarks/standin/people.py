"""What a person can do in Discord's client."""

from benchmarks.standin.installs import Context, Install, context_of, has_server_install
from benchmarks.standin.interactions import Interaction, Kind
from benchmarks.standin.server import StandIn
from benchmarks.standin.world import Channel, Json, Message, User, nested

TEXT_INPUT, USER_OPTION, LABEL = 4, 6, 18


class NotOffered(LookupError):
    """The client shows no such command or control here, so nobody could use it."""


class Person:
    def __init__(
        self,
        discord: StandIn,
        name: str,
        *,
        manager: bool = False,
        has_app: bool = True,
        shares_server: bool = True,
    ) -> None:
        self._discord = discord
        self.user = User(
            discord.clock.snowflake(),
            name,
            manager=manager,
            has_app=has_app,
            shares_server=shares_server,
        )
        self.inbox = discord.places.add_inbox(self.user)

    @property
    def mention(self) -> str:
        return f"<@{self.user.id}>"

    def sees(self, message: Message) -> bool:
        if message.is_private:
            return message.asker == self.user
        return message.channel.admits(self.user) and message.id in message.channel.messages

    def dm(self, text: str) -> Message:
        if not self.user.knows_bot:
            raise NotOffered("Only someone who has the app or shares a server can message the bot")
        if self.inbox.closed:
            raise NotOffered("Someone whose DMs are closed cannot message the bot")
        return self._discord.channels.post(self.inbox, self.user, {"content": text})

    def react(self, message: Message, emoji: str, *, burst: bool = False) -> None:
        self._discord.channels.react(message, self.user, emoji, burst=burst)

    def command(self, channel: Channel, line: str, **values: "str | int | Person") -> Interaction:
        """As in `command(channel, "wordspin start", seconds=20)`. The bot must have synced it."""
        data = self._command_data(channel, line, values)
        return self._discord.interactions.start(Kind.COMMAND, self.user, channel, data)

    def begin_typing(self, channel: Channel, line: str, option: str, typed: str) -> Interaction:
        """Asks for an option's suggestions."""
        data = self._command_data(channel, line, {option: typed})
        data["options"][0]["options"][0]["focused"] = True
        return self._discord.interactions.start(Kind.AUTOCOMPLETE, self.user, channel, data)

    def press(self, message: Message, verb: str, *picked: str) -> Interaction:
        """Uses the button or menu with this verb in its id."""
        if not self.sees(message):
            raise NotOffered(f"{self.user.name} cannot see: {message.text}")
        if (control := message.control(verb)) is None:
            raise NotOffered(f"No {verb} control under: {message.text}")
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if picked:
            data["values"] = picked
        start = self._discord.interactions.start
        return start(Kind.COMPONENT, self.user, message.channel, data, message)

    def submit(self, opened: Interaction, *values: str) -> Interaction:
        """Fills in the first boxes of the form that answered `opened`, and leaves the rest."""
        typed = iter(values)
        rows = []
        for row in opened.data["components"]:
            for box in (part for part in nested(row) if "custom_id" in part):
                filled = _filled(box, next(typed, None))
                held = {"component": filled} if row["type"] == LABEL else {"components": [filled]}
                rows.append({"type": row["type"], **held})
        data = {"custom_id": opened.data["custom_id"], "components": rows}
        start = self._discord.interactions.start
        return start(Kind.FORM, self.user, opened.channel, data, opened.source)

    def _command_data(self, channel: Channel, line: str, values: Json) -> Json:
        group_name, name = line.split()
        group = self._discord.commands[group_name]
        if not self._is_shown(group, channel):
            raise NotOffered(f"/{group_name} is not shown to {self.user.name} in this channel")
        declared = next(each for each in group["options"] if each["name"] == name)
        types = {option["name"]: option["type"] for option in declared.get("options", ())}
        named = {key: each.user for key, each in values.items() if types[key] == USER_OPTION}
        values = values | {key: str(user.id) for key, user in named.items()}
        options = [{"name": key, "type": types[key], "value": values[key]} for key in values]
        members = {str(user.id): user.as_member() for user in named.values()}
        return {
            "id": group["id"],
            "name": group_name,
            "type": 1,
            "options": [{"name": name, "type": 1, "options": options}],
            "resolved": {
                "users": {str(user.id): user.as_json() for user in named.values()},
                **({"members": members} if channel.server else {}),
            },
        }

    def _is_shown(self, command: Json, channel: Channel) -> bool:
        """A new application allows both installs, so a command that states neither has both."""
        unstated = list(Context) if command.get("dm_permission", True) else [Context.SERVER]
        installs = command.get("integration_types") or list(Install)
        is_installed = {
            Install.SERVER: has_server_install(channel),
            Install.USER: self.user.has_app,
        }
        needed = int(command.get("default_member_permissions") or 0)
        return (
            channel.admits(self.user)
            and context_of(channel) in (command.get("contexts") or unstated)
            and any(is_installed[install] for install in installs)
            and (not channel.server or self.user.permissions & needed == needed)
        )


def _filled(box: Json, value: str | None) -> Json:
    filled = {"type": box["type"], "custom_id": box["custom_id"]}
    if box["type"] == TEXT_INPUT:
        return filled | {"value": box.get("value") or "" if value is None else value}
    defaults = [option["value"] for option in box.get("options", ()) if option.get("default")]
    return filled | {"values": defaults if value is None else [value]}
