"""Who made each picture that was found, and under what licence."""

import json
from typing import Any, NamedTuple

from deckwright.findings import Failure, Finding
from deckwright.workflow.project.files import Project, digest, json_bytes

CREDITS_FILE = "images/credits.json"


class Credit(NamedTuple):
    title: str
    creator: str
    licence: str
    licence_url: str
    #: The web page that shows the picture.
    page: str
    provider: str

    @property
    def line(self) -> str:
        return ", ".join(filter(None, (self.creator[:60], self.licence, f"via {self.provider}")))


def _entries(project: Project) -> dict[str, Any]:
    try:
        entries = json.loads(project.text(CREDITS_FILE) or "{}")
        return {
            file: {name: str(each[name]) for name in (*Credit._fields, "digest")}
            for file, each in entries.items()
        }
    except (ValueError, KeyError, TypeError, AttributeError):
        raise Failure(Finding.of("asset.missing/credits", file=CREDITS_FILE).at(file=CREDITS_FILE)) from None


def credits_of(project: Project) -> dict[str, Credit]:
    """A picture that the person has replaced is no longer the one that was credited."""
    return {
        file: Credit(*(each[name] for name in Credit._fields))
        for file, each in _entries(project).items()
        if project.holds(file) and each["digest"] == digest(project.read(file) or b"")
    }


def add_credit(project: Project, file: str, content: bytes, credit: Credit) -> None:
    entries = _entries(project) | {file: credit._asdict() | {"digest": digest(content)}}
    project.write(CREDITS_FILE, json_bytes(dict(sorted(entries.items()))))
