"""Checking that the declarative entries agree with each other and with the code."""

from collections import Counter
from collections.abc import Iterator

from deckwright.findings import did_you_mean
from deckwright.workflow.catalog.loading import MATRIX
from deckwright.workflow.catalog.model import Catalog

#: Failure points that belong to no gate: the engine, a driver or an action reports them.
UNGATED_CODES = (
    "work.hand-edit",
    "work.redo",
    "records.lost",
    "project.busy",
    "worker.died",
    "disk.full",
    "disk.refused",
    "file.encoding",
    "source.unreadable",
    "git.failed",
    "preview.unavailable",
    "driver.failed",
    "driver.credentials",
    "driver.budget",
    "spec.lost",
    "export.no-pdf",
    "export.empty",
    "deck.unreadable",
    "fill.data",
    "audio.unusable",
    "speech.failed",
)


def cross_check(catalog: Catalog) -> Iterator[str]:
    yield from _workflow_problems(catalog)
    yield from _stage_problems(catalog)
    yield from _matrix_problems(catalog)


def _workflow_problems(catalog: Catalog) -> Iterator[str]:
    for name, workflow in catalog.workflows.items():
        place = f"workflows/{name}.yaml"
        for stage in set(workflow.stages) - set(catalog.stages):
            yield f"{place}: there is no stage {stage}; {did_you_mean(stage, catalog.stages)}"
        modes = workflow.modes.values()
        named = {stage for mode in modes for stage in (*mode.skip_stages, *mode.tolerate)}
        for stage in (named | {workflow.split_after}) - {"", *workflow.stages}:
            yield f"{place}: {stage} is not one of its stages"
        for gate in {gate for mode in modes for gate in mode.skip_gates} - set(catalog.gates):
            yield f"{place}: there is no gate {gate}"
        stages = [catalog.stages[stage] for stage in workflow.stages if stage in catalog.stages]
        owner = {
            pattern: place for place, stage in reversed(list(enumerate(stages))) for pattern in stage.writes
        }
        for position, stage_read in enumerate(stages):
            for pattern in stage_read.reads:
                if owner.get(pattern, position) > position:
                    yield f"{place}: {stage_read.name} reads {pattern} before any stage has written it"


def _stage_problems(catalog: Catalog) -> Iterator[str]:
    from deckwright.deck.actions.registry import ACTIONS
    from deckwright.deck.rules.registry import known_rules

    for name, stage in catalog.stages.items():
        for kind, wanted, known in (
            ("action", [stage.action], set(ACTIONS)),
            ("gate", stage.gates, set(catalog.gates)),
            ("brief", stage.briefs, set(catalog.briefs)),
        ):
            for missing in set(wanted) - known:
                yield f"stages/{name}.yaml: there is no {kind} {missing}; {did_you_mean(missing, known)}"
    for name, gate in catalog.gates.items():
        for code in set(gate) - set(known_rules()):
            yield f"validators/{name}.yaml: there is no rule {code}; {did_you_mean(code, known_rules())}"


def _matrix_problems(catalog: Catalog) -> Iterator[str]:
    rules = [(code, rule) for gate in catalog.gates.values() for code, rule in gate.items()]
    open_work = {code for stage in catalog.stages.values() for code in (stage.missing, stage.stale) if code}
    codes = {code for code, _ in rules} | open_work | set(UNGATED_CODES)
    integrity = open_work | {code for code, rule in rules if rule.severity == "error" and not rule.quality}
    for code in sorted(codes - set(catalog.row_of)):
        yield f"{MATRIX}: {code} has no row"
    for code, count in Counter(code for row in catalog.rows for code in row.codes).items():
        if count > 1:
            yield f"{MATRIX}: {code} is in {count} rows"
        if code not in codes:
            yield f"{MATRIX}: nothing reports {code}; {did_you_mean(code, codes)}"
    for row in catalog.rows:
        if row.resume not in catalog.stages:
            yield f"{MATRIX}: {row.name} resumes at {row.resume}, which is not a stage"
        if not row.blocking and integrity & set(row.codes):
            yield f"{MATRIX}: {row.name} is an integrity failure, which always blocks"
