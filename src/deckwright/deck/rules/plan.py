"""Whether a spec is complete, and keeps to what the person asked for."""

import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from deckwright.content.plan.names import LOCK_FILE, MARKER, SPEC_FILE
from deckwright.content.plan.outline import SECTIONS
from deckwright.content.plan.spec import Spec
from deckwright.content.plan.tidy import is_miscounted, is_misnumbered
from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding, excerpt
from deckwright.scene.theme import Theme
from deckwright.workflow.catalog.gates import Limits
from deckwright.workflow.catalog.loading import schema_problems

if TYPE_CHECKING:
    from deckwright.content.evidence.cited_plan import CitedPlan


class ProposedPlan(NamedTuple):
    cited_plan: "CitedPlan"
    #: The rows that a driver must keep, by name. A person may change them, and confirms that they did.
    settled: Mapping[str, str]

    @property
    def spec(self) -> Spec:
        return self.cited_plan.spec


class ImportedPlan(NamedTuple):
    text: str
    pages: int
    theme: Theme | None


@rule("spec.unreadable")
def spec_can_be_understood(draft: ProposedPlan, limits: Limits) -> list[Finding]:
    return draft.spec.problems


@rule("spec.schema")
def spec_fits_its_schema(draft: ProposedPlan, limits: Limits) -> Iterator[Finding]:
    spec = draft.spec
    if not spec.marked:
        yield Finding("spec.schema", "the spec lacks its marker", f"make this the first line: {MARKER}", 1)
    document = {
        "sections": dict.fromkeys(spec.sections, True),
        "rows": {name: spec.get(name).lower() for name in spec.entries},
    }
    for place, message in schema_problems("design_spec", document):
        name = place[1] if place[1:] else message.split("'")[1]
        if place[0] == "sections":
            yield Finding("spec.schema", f"section {name} is missing", f'add "## {name}. {SECTIONS[name]}"')
        elif name in spec.entries:
            yield Finding(
                "spec.schema", f"{name.title()}: {message}", "correct the row", spec.entries[name].line
            )
        else:
            yield Finding(
                "spec.schema",
                f"there is no row for {name.title()}",
                f'add "| {name.title()} | … |" to section I',
            )


@rule("spec.page-count", "spec.tables")
def bookkeeping_is_current(draft: ProposedPlan, limits: Limits) -> Iterator[Finding]:
    spec = draft.spec
    if spec.roster and is_miscounted(spec):
        message = f"Page Count says {spec.get('page count')}, and section IX lists {len(spec.roster)} pages"
        yield Finding("spec.page-count", message, "make them agree", spec.entries["page count"].line)
    elif is_misnumbered(spec):
        block = next(block for block in spec.roster if block.stated_number != block.number)
        message = f"the block in place {block.number} is not headed Slide {block.number:02}"
        yield Finding("spec.page-count", message, "number the slides from 1, in order", block.line)
    if not spec.tables_are_current and not spec.problems and {"III", "IV"} <= set(spec.sections):
        message = f"the tables of colours and type are not those of {spec.look.theme} at {spec.look.format}"
        yield Finding("spec.tables", message, "the next run fills them in", spec.sections["III"][0].number)


@rule("spec.page-limit")
def roster_keeps_to_the_limit(draft: ProposedPlan, limits: Limits) -> Iterator[Finding]:
    spec, limit = draft.spec, draft.spec.get("page limit")
    if re.fullmatch(r"[0-9]{1,6}", limit) and len(spec.roster) > int(limit):
        yield Finding(
            "spec.page-limit",
            f"the plan has {len(spec.roster)} pages, and the limit is {limit}",
            "merge or drop pages, and list what goes under Left Out; only the person may raise Page Limit",
            spec.entries["page limit"].line,
        )


@rule("spec.choice")
def choices_are_kept(draft: ProposedPlan, limits: Limits) -> Iterator[Finding]:
    spec = draft.spec
    for name, wanted in draft.settled.items():
        if spec.get(name).casefold().split() != wanted.strip("*`").casefold().split():
            found = excerpt(spec.get(name)) if spec.get(name) else "missing"
            line = spec.entries[name].line if name in spec.entries else None
            message = f"{name.title()} is {found}, and the person chose {excerpt(wanted)}"
            yield Finding("spec.choice", message, f'write "| {name.title()} | {wanted} |"', line)


@rule("imported.page-count", "imported.lock")
def imported_plan_agrees_with_itself(plan: ImportedPlan, limits: Limits) -> Iterator[Finding]:
    stated = re.search(r"(?im)^\|[ *]*(?:page count|页数|页面数量|总页数)[ *]*\|[ *]*(\d+)\D*\|", plan.text)
    if stated and plan.pages and int(stated[1]) != plan.pages:
        message = f"the spec says {stated[1]} pages, and its roster lists {plan.pages}"
        line = plan.text.count("\n", 0, stated.start()) + 1
        yield Finding("imported.page-count", message, "make them agree", line, SPEC_FILE)
    named = set(re.findall(r"#([0-9A-F]{6})", plan.text.upper()))
    for role in ("background", "text", "primary", "accent") if named and plan.theme else ():
        rgb = plan.theme.colors.get(role) if plan.theme else None
        if rgb and rgb not in named:
            message = f"the lock's {role} colour, #{rgb}, is not in the spec"
            yield Finding("imported.lock", message, "make them agree", file=LOCK_FILE)
