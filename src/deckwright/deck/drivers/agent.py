"""The `agent` driver: whoever runs the command. The orders stay open, and the next run judges the files."""

from collections.abc import Iterator, Sequence

from deckwright.workflow.orders import Order, Reply
from deckwright.workflow.project.files import Project


class Agent:
    name = "agent"

    def __init__(self, project: Project) -> None:
        self._project = project

    def model_for(self, role: str) -> str:
        return ""

    def write(self, orders: Sequence[Order]) -> Iterator[Reply]:
        for order in orders:
            if order.known is not None:
                yield Reply(order, order.known)
            else:
                (self._project.root / order.write).parent.mkdir(exist_ok=True)
            for file, render in order.pictures.items():
                self._project.write(file, render(), durable=False)
