"""A driver by its name."""

from collections.abc import Iterator, Sequence

from deckwright.findings import UsageError, did_you_mean
from deckwright.work.orders import Driver, Order, Reply

DRIVERS = ("builtin", "agent")
DEFAULT_DRIVER = "builtin"


class Agent:
    """Whoever runs the command. The orders stay open, and the next run judges the files."""

    name = "agent"
    model = ""

    def write(self, orders: Sequence[Order]) -> Iterator[Reply]:
        return iter(())


def driver_name(name: str) -> str:
    if name.lower() not in DRIVERS:
        raise UsageError(f'there is no driver "{name}": {did_you_mean(name, DRIVERS)}')
    return name.lower()


def driver_named(name: str) -> Driver:
    if driver_name(name) == "agent":
        return Agent()
    from deckwright.drivers.builtin.driver import Builtin

    return Builtin()
