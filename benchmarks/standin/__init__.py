"""A stand-in for Discord's gateway and REST API, on loopback, with its limits and its faults."""

from benchmarks.standin.faults import Fault
from benchmarks.standin.interactions import Interaction
from benchmarks.standin.people import NotOffered, Person
from benchmarks.standin.process import BotProcess
from benchmarks.standin.server import StandIn
from benchmarks.standin.world import Channel, ChannelKind, Message, Permission

__all__ = [
    "BotProcess",
    "Channel",
    "ChannelKind",
    "Fault",
    "Interaction",
    "Message",
    "NotOffered",
    "Permission",
    "Person",
    "StandIn",
]
