"""A SIMULATION of what each part of the harness is worth, with a seeded faulty model on a loopback server.

Each reply has one fault with probability FAULT_RATE, the same in every arm for the same page and attempt. Each run
is stopped once, after STOP_AFTER pages, and started again. Faults are counted by their marks, not by the gates.
The reviewer is scripted too: it notices a misleading icon, which no gate can, with probability REVIEW_RECALL.
"""

import argparse
import random
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

import anthropic
from lxml import etree

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from deckwright import api
from deckwright.deck.orders.briefs import completed
from deckwright.workflow.catalog.bundled import HOME
from messages_server import Answer, block_text, page_for, review_for, serving
from projects import create

PAGES, STOP_AFTER, FAULT_RATE, REVIEW_RECALL = 15, 8, 0.3, 0.7
#: What a sound page has, and the mark that takes its place.
FAULTS = {
    "invented number": ("pilots", "77% of pilots"),
    "placeholder": ("the board will", "Lorem ipsum dolor sit amet"),
    "off palette": ("</svg>", '<rect x="1100" y="10" width="150" height="30" fill="#FF00AA"/></svg>'),
    "off the page": (
        "</svg>",
        '<text x="1240" y="30" font-size="20" fill="text">Harbour office</text></svg>',
    ),
    "malformed": ("</d:row>", "</d:rows>"),
    "misleading icon": ('icon="anchor"', 'icon="pizza"'),
}


class Model:
    def __init__(self, seed):
        self.seed, self.attempts, self.latest = seed, Counter(), {}

    def __call__(self, request):
        if request.file.endswith(".json"):
            noticed = {
                number: ["The icon misleads."]
                for number, svg in self.latest.items()
                if "pizza" in svg and random.Random(f"{self.seed} review {number}").random() < REVIEW_RECALL
            }
            return Answer(review_for(request.text, noticed))
        if not request.page:
            return None
        self.attempts[request.page] += "Findings to fix" in request.text or "Earlier attempts" in request.text
        dice = random.Random(f"{self.seed} {request.page} {self.attempts[request.page]}")
        svg = page_for(request.text)
        if dice.random() < FAULT_RATE:
            svg = svg.replace(*dice.choice(list(FAULTS.values())), 1)
        self.latest[request.page] = svg
        return Answer(svg)


def bare_loop(folder):
    """One request a page with the same instructions, and nothing saved until the end."""
    briefs = "\n\n".join(
        completed((HOME / "stages" / name).read_text("utf-8")) for name in ("executor.md", "components.md")
    )
    client = anthropic.Anthropic()

    def draw(number):
        order = f"# Order: write `svg_output/{number:02}.svg`\n\n{block_text(number)}"
        messages = [{"role": "user", "content": [{"type": "text", "text": order}]}]
        system = [{"type": "text", "text": briefs}]
        with client.messages.stream(
            model="scripted", max_tokens=6000, system=system, messages=messages
        ) as stream:
            return stream.get_final_text()

    for count in (STOP_AFTER, PAGES):
        pages = [draw(number) for number in range(1, count + 1)]
    return pages


class Stopper(api.Listener):
    def __init__(self):
        self.written = set()

    def did(self, stage, what):
        self.written |= {what} if what.startswith("write svg_output") else set()
        if len(self.written) == STOP_AFTER:
            raise KeyboardInterrupt


def harness(folder, gates=True, review=False):
    project, _ = create(folder, yes=True, split=True, review=review)
    for stage in () if gates else ("first_pages", "pages"):
        (project / "stages").mkdir(exist_ok=True)
        (project / f"stages/{stage}.yaml").write_text("gates: []", "utf-8")
    with suppress(KeyboardInterrupt):
        api.resume(project, jobs=1, listener=Stopper())
    report = api.resume(project, jobs=1)
    return [(project / page.file).read_text("utf-8") for page in report.pages if page.passes]


def is_well_formed(svg):
    try:
        return etree.fromstring(svg) is not None
    except etree.XMLSyntaxError:
        return False


def measure(arm, seed):
    with serving(pages=PAGES) as server, tempfile.TemporaryDirectory() as folder:
        server.script = Model(seed)
        pages = [svg for svg in arm(Path(folder)) if is_well_formed(svg)]
        asked = Counter(request.text for request in server.requests if request.page)
        return Counter(
            delivered=len(pages),
            repeated=asked.total() - len(asked),
            faults=sum(mark in svg for svg in pages for _, mark in FAULTS.values()),
            tokens=server.tokens,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    seeds = parser.parse_args().seeds
    print(
        f"SIMULATION. Means over {seeds} decks of {PAGES} pages. Tokens include cached ones, and no pictures."
    )
    print(f"{'':22}{'pages delivered':>16}{'requests repeated':>19}{'faults shipped':>16}{'tokens':>9}")
    for label, arm in {
        "bare loop": bare_loop,
        "+ file hand-over": lambda folder: harness(folder, gates=False),
        "+ gates": harness,
        "+ review": lambda folder: harness(folder, review=True),
    }.items():
        total = sum((measure(arm, seed) for seed in range(seeds)), Counter())
        means = [total[name] / seeds for name in ("delivered", "repeated", "faults", "tokens")]
        print("{:22}{:16.1f}{:19.1f}{:16.1f}{:9,.0f}".format(label, *means), flush=True)


if __name__ == "__main__":
    main()
