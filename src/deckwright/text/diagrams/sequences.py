"""Who says what to whom, in order. The lines are Mermaid's, and `A -> B: words` will do as well."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from deckwright.text.diagrams.mermaid import body_of, words

MOST_PARTICIPANTS = 7
MOST_MESSAGES = 14

_MESSAGE = re.compile(
    r"(?P<start>[^:：]+?)(?P<arrow><<?--?>>?|--?>>?|\.\.+>|→|--?\))\s*[+-]?(?P<end>[^:：>]+)(?:[:：](?P<label>.*))?"
)
#: A name may hold "-x" too, so this arrow is looked for last, and needs its colon.
_LOST_MESSAGE = re.compile(
    r"(?P<start>[^:：]*[^:：-])(?P<arrow>--?x)\s*[+-]?(?P<end>[^:：]+)[:：](?P<label>.*)"
)
_PARTICIPANT = re.compile(r"(?:create\s+)?(?:participant|actor)\s+(.+?)(?:\s+as\s+(.+))?", re.IGNORECASE)
_NOTE = re.compile(r"note\s+(?:over|(?:left|right) of)\s+([^:：]+)[:：](.+)", re.IGNORECASE)
_FRAME = re.compile(
    r"(?:(?P<opens>loop|alt|opt|par|critical|break|group)|(?P<parts>else|and|option)|(?P<unseen>rect|box))"
    r"(?:[\s:：]+(?P<label>.*))?",
    re.IGNORECASE,
)
_UNSHOWN = re.compile(r"(?:autonumber|(?:de)?activate|destroy|links?|title)\b")
_LONGEST_LINE = 400


class Message(NamedTuple):
    start: str
    end: str
    label: str
    is_reply: bool
    is_mutual: bool


class Note(NamedTuple):
    #: The participants that it lies over.
    names: list[str]
    label: str


class Opening(NamedTuple):
    """Starts a frame around the steps that follow."""

    #: Such as "loop" or "alt".
    kind: str
    label: str


class Parting(NamedTuple):
    """Starts another branch of the open frame."""

    label: str


class Closing(NamedTuple):
    """Ends the open frame."""


Step = Message | Note | Opening | Parting | Closing


@dataclass
class Exchange:
    #: Each participant's title by its name, in order of first mention.
    titles: dict[str, str] = field(default_factory=dict)
    #: Every `Opening` has its `Closing`.
    steps: list[Step] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)

    @property
    def messages(self) -> list[Message]:
        return [step for step in self.steps if isinstance(step, Message)]

    @property
    def is_too_large(self) -> bool:
        is_long = len(self.messages) > MOST_MESSAGES or len(self.steps) > 3 * MOST_MESSAGES
        return is_long or len(self.titles) > MOST_PARTICIPANTS

    def meet(self, written: str) -> str:
        name = words(written)
        self.titles.setdefault(name, name)
        return name


def read_sequence(text: str) -> Exchange:
    exchange = Exchange()
    #: For each frame that is open, whether it is drawn.
    frames: list[bool] = []
    for line in body_of(text):
        if len(line) > _LONGEST_LINE:
            exchange.unread.append(line)
        elif person := _PARTICIPANT.fullmatch(line):
            exchange.titles[words(person[1])] = words(person[2] or person[1])
        elif note := _NOTE.fullmatch(line):
            exchange.steps.append(Note([*map(exchange.meet, re.split("[,，]", note[1]))], words(note[2])))
        elif said := _MESSAGE.fullmatch(line) or _LOST_MESSAGE.fullmatch(line):
            start, end, arrow = exchange.meet(said["start"]), exchange.meet(said["end"]), said["arrow"]
            is_reply = "--" in arrow or "." in arrow
            exchange.steps.append(Message(start, end, words(said["label"] or ""), is_reply, "<" in arrow))
        elif line.lower() == "end":
            exchange.steps += [Closing()] if frames and frames.pop() else []
        elif (frame := _FRAME.fullmatch(line)) and (any(frames) or not frame["parts"]):
            label = words(frame["label"] or "")
            if frame["parts"]:
                exchange.steps.append(Parting(label or frame["parts"]))
            else:
                frames.append(bool(frame["opens"]))
                exchange.steps += [Opening(frame["opens"].lower(), label)] if frame["opens"] else []
        elif not _UNSHOWN.match(line):
            exchange.unread.append(line)
    exchange.steps += [Closing()] * sum(frames)
    return exchange
