"""A workflow with no slides in it: a meeting's notes become summaries, and those a checked report."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from deckwright.findings import Finding, catalogue
from deckwright.workflow import session
from deckwright.workflow.orders import Reply
from deckwright.workflow.project.records import Settings
from deckwright.workflow.registry import Actions, Rules
from deckwright.workflow.runner import Hooks
from deckwright.workflow.tasks import Approval, Authored, Derived, Extract, Material
from deckwright.workflow.toolkit import Toolkit

HOME = Path(__file__).parent
actions, rules = Actions(), Rules()
catalogue.include(HOME / "words")


class Summary(NamedTuple):
    text: bytes


class Minutes(NamedTuple):
    text: bytes


@dataclass
class Notes(Material):
    text: str

    def describe(self):
        return self.text


@actions.action(Summary)
def summarise_notes(context):
    project = context.project
    for number, file in enumerate(project.files("notes"), 1):
        yield Authored(
            key=f"topic/{Path(file).stem}",
            file=f"summaries/{Path(file).name}",
            number=number,
            extract=Extract(file, project.digest(file), ("notes/*.txt",)),
            material=partial(Notes, project.text(file)),
            subject=Summary,
        )


def all_summaries(project):
    return "".join(project.text(file) for file in project.files("summaries"))


@actions.action()
def approve_summaries(context):
    text = all_summaries(context.project)
    yield Approval(key="approval", file="summaries/*.txt", text=text, summary=text)


@actions.action(Minutes)
def publish_report(context):
    text = all_summaries(context.project)
    yield Derived(key="report", file="report.txt", make=text.encode, subject=Minutes)


@rules.rule("summary.long")
def summary_is_short(summary: Summary, limits):
    if (count := len(summary.text.split())) > limits["most_words"]:
        yield Finding.of("summary.long", count=count, most=limits["most_words"])


@rules.rule("report.secret")
def report_keeps_secrets(minutes: Minutes, limits):
    if b"password" in minutes.text:
        yield Finding.of("report.secret")


class Clerk:
    """Copies the notes at first. Given any finding, it keeps only their first sentence."""

    name = "clerk"

    def __init__(self):
        self.orders = []

    def model_for(self, role):
        return ""

    def write(self, orders):
        for order in orders:
            self.orders.append(order)
            text = order.material.text
            yield Reply(
                order, text.partition(".")[0] + ".\n" if order.findings or order.later_faults else text
            )


TOOLKIT = Toolkit(HOME, actions, rules, lambda project, records: Settings("minutes"), "notes/", "topic")


def run(folder, approved=True):
    """The report, and the orders that the run issued."""
    clerk = Clerk()
    hooks = Hooks(driver=lambda: clerk, approve=lambda approval: "test" if approved else None)
    return session.run(TOOLKIT, str(folder), lambda context: hooks), clerk.orders
