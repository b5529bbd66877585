"""Projects and plans with several sources, for the tests of evidence."""

from pathlib import Path

from deckwright import api
from deckwright.content.evidence.cited_plan import CitedPlan
from deckwright.content.evidence.facts import facts_of
from deckwright.content.evidence.judging import Judge
from deckwright.content.evidence.library import Library
from deckwright.content.evidence.meaning.index import FigureIndex
from deckwright.content.evidence.meaning.setting import Setting
from deckwright.content.plan.roster import Block
from deckwright.content.plan.spec import parse_spec
from deckwright.content.plan.writing import spec_text
from deckwright.deck.rules.plan import ProposedPlan
from deckwright.deck.rules.registry import judge
from deckwright.text.numbers.conventions import POINT
from deckwright.text.numbers.locales import convention_in
from gate_support import gate
from projects import the_short_way

SALES = """\
# Sales

## Regions

| Region | Revenue ($M) | Growth |
|---|---|---|
| North | 17.4 | 21% |
| Coast | 14.1 | 12% |
| South | 6.1 | 8% |

## Quarter

- Revenue was $48.2M in Q3, against $42.3M a year before
- Empty running fell from 18% to 13% of distance driven
- Cold chain opened in the spring, and now carries most of our grocery work
"""
STAFF = """\
# Staff

- Headcount is 240 across all of the depots
- Pilots trained on the simulator during the winter
- Apprentices joined the workshop in the autumn
"""
FLEET = """\
# Fleet

- The fleet has 310 tractors on the road
- Refrigerated trailers take months to arrive
- Maintenance moved to the night shift
"""


def project_of(folder, sources, **options):
    for name, text in sources.items():
        (folder / name).write_text(text, "utf-8")
    report = api.new(
        [folder / name for name in sources], folder=folder / "projects", **the_short_way(options)
    )
    return Path(report.project), report


def id_of(source, words):
    return next(fact.id for fact in facts_of(source) if fact.kind != "table" and words in fact.passage)


def cited_plan_of(content, evidence="", sources=None, by_hand=False):
    roster = [Block("one", 1, "One page", {"content": content, "evidence": evidence})]
    library = Library(sources or {"sales.md": SALES})
    limits = gate("facts")["fact.unsupported"].limits
    return CitedPlan(parse_spec(spec_text("Deck", {}, roster)), library, None, "", by_hand, limits)


def plan_findings(*arguments, **options):
    return judge(gate("evidence"), ProposedPlan(cited_plan_of(*arguments, **options), {}))


def plan_codes(*arguments, **options):
    return [finding.code for finding in plan_findings(*arguments, **options)]


def refused(words, source, language="", name="a.md"):
    """The figures of the words that the source does not bear out."""
    judge = Judge(FigureIndex(Library({name: source}), language), convention_in(language) or POINT)
    claims = [claim for each in facts_of(words) for claim in judge.claims_of(each)]
    ties = judge.ties(claims, Setting(words, gate("facts")["fact.unsupported"].limits))
    return [tie.stated.number.text for tie in ties if tie.fault]


def spec(project):
    return (project / "design_spec.md").read_text("utf-8")
