"""Whatever a person does, in any order, a complete receipt means the deck is the confirmed roster."""

import hashlib
import random
import re
import shutil

import pytest

from deckwright import api
from projects import block_text, deck_path, edit_spec, insert_block, receipt, slide_text, slide_titles

WORDS = [
    "anchor",
    "ballast",
    "capstan",
    "davit",
    "ensign",
    "fathom",
    "galley",
    "halyard",
    "inlet",
    "jetty",
    "keel",
    "lantern",
    "mooring",
]


def roster(project):
    """Each block's title and the marker words in it, read without the product's parser."""
    text = (project / "design_spec.md").read_text("utf-8")
    blocks = re.findall(r"#### Slide \d+ - (.*?)\n(.*?)(?=#### Slide|## X\.)", text, re.DOTALL)
    return [(title, sorted(re.findall(r"mark[a-z]+", body))) for title, body in blocks]


class Person:
    def __init__(self, project, seed):
        self.project, self.chance = project, random.Random(seed)
        self.confirmed = roster(project)
        self.completions = 0

    def word(self):
        return "".join(self.chance.sample(WORDS, 2))

    def some_title(self):
        return self.chance.choice(roster(self.project)[1:])[0]

    def some_page(self):
        return self.chance.choice(sorted(self.project.glob("svg_output/*.svg")) or [self.project / "none"])

    def edit_block(self):
        block = block_text(self.project, self.some_title())
        edit_spec(
            self.project,
            block,
            re.sub(r"- \*\*Kicker.*\n", "", block) + f"- **Kicker**: mark{self.word()}\n\n",
        )

    def insert_block(self):
        block = f"#### Slide 1 - On {self.word()}\n\n- **Content**: mark{self.word()} ahead\n\n"
        insert_block(self.project, self.some_title(), block)

    def drop_block(self):
        if len(roster(self.project)) > 3:
            edit_spec(self.project, block_text(self.project, self.some_title()), "")

    def move_block(self):
        block = block_text(self.project, self.some_title())
        edit_spec(self.project, block, "")
        insert_block(self.project, self.some_title(), block)

    def delete_page(self):
        self.some_page().unlink(missing_ok=True)

    def edit_page(self):
        if (path := self.some_page()).exists():
            path.write_bytes(path.read_bytes() + b"<!-- mine -->\n")

    def overwrite_page(self):
        if (source := self.some_page()) != (target := self.some_page()):
            shutil.copy(source, target)

    def lose_records(self):
        shutil.rmtree(self.project / ".deckwright", ignore_errors=True)

    def restore(self):
        which = self.chance.choice(["plan", *range(1, len(roster(self.project)) + 1)])
        try:
            api.restore(self.project, which)
        except api.UsageError as error:
            assert "no earlier version" in str(error)

    def confirm(self):
        if api.confirm(self.project).exit_code == 0:
            self.confirmed = roster(self.project)
        self.judge()

    def resume(self):
        api.resume(self.project)
        self.judge()

    def export(self):
        api.export(self.project)
        self.judge()

    def settle(self):
        """Does what each stop asks for, which must end in a deck."""
        self.confirm()
        for _ in range(12):
            report = api.resume(self.project)
            if report.state == "finished":
                return self.judge()
            api.redo(self.project, next(each.number for each in report.pages if not each.passes))
        pytest.fail(report.message)

    def judge(self):
        stated = receipt(self.project)
        if stated and stated["status"] == "complete":
            deck = deck_path(self.project)
            assert hashlib.sha256(deck.read_bytes()).hexdigest() == stated["deck"]["sha256"]
            shown = [
                (title, sorted(re.findall(r"mark[a-z]+", slide_text(deck, number).lower())))
                for number, title in enumerate(slide_titles(deck), 1)
            ]
            assert shown == self.confirmed
            self.completions += 1


@pytest.mark.parametrize("seed", range(8))
def test_a_complete_receipt_always_matches_the_confirmed_roster(project, seed):
    person = Person(project, seed)
    changes = "edit_block insert_block drop_block move_block delete_page edit_page overwrite_page restore lose_records"
    for act in person.chance.choices(
        [*changes.split(), *["confirm", "resume"] * 3, "export", "settle"], k=30
    ):
        getattr(person, act)()
    person.settle()
    assert person.completions
