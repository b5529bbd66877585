"""Checking that the declarative entries agree with each other and with the code."""

from collections import Counter
from collections.abc import Iterator
from fnmatch import fnmatchcase

from deckwright.findings import did_you_mean
from deckwright.workflow.catalog.model import HERE, MATRIX, Catalog, Stage, Workflow
from deckwright.workflow.toolkit import Toolkit


def cross_check(toolkit: Toolkit, catalog: Catalog, bundled: Catalog) -> Iterator[str]:
    """`bundled` is the catalog without a project's overrides. Each check relies on those before it."""
    for name in catalog.gates:
        for problem in _gate_problems(toolkit, catalog, bundled, name):
            yield f"validators/{name}.yaml: {problem}"
    for name, stage in catalog.stages.items():
        for problem in _stage_problems(toolkit, catalog, stage, bundled.stages.get(name, stage)):
            yield f"stages/{name}.yaml: {problem}"
    for name, workflow in catalog.workflows.items():
        for problem in _workflow_problems(catalog, workflow, bundled.workflows.get(name)):
            yield f"workflows/{name}.yaml: {problem}"
    for problem in _matrix_problems(catalog, bundled):
        yield f"{MATRIX}: {problem}"


def _gate_problems(toolkit: Toolkit, catalog: Catalog, bundled: Catalog, name: str) -> Iterator[str]:
    gate, subjects = catalog.gates[name], toolkit.rules.subjects()
    for code in gate.keys() - subjects.keys():
        yield f"there is no rule {code}; {did_you_mean(code, subjects)}"
    for code in gate:
        if catalog.judges[name] not in (None, subjects[code]):
            yield f"this gate judges {catalog.judges[name]}, and the rule {code} judges {subjects[code]}"
    limits = toolkit.rules.limits_in(gate)
    for other_name, other in bundled.gates.items():
        for rule, needed in toolkit.rules.limits_in(other).items():
            if rule in limits and (lacking := ", ".join(sorted(needed.keys() - limits[rule].keys()))):
                yield f"a rule lacks the limits that validators/{other_name}.yaml gives it: {lacking}"


def _stage_problems(toolkit: Toolkit, catalog: Catalog, stage: Stage, bundled: Stage) -> Iterator[str]:
    offered = toolkit.actions.subjects()
    for kind, wanted, known in (
        ("action", [stage.action], offered.keys()),
        ("gate", stage.gates, catalog.gates.keys()),
        ("brief", stage.briefs, catalog.briefs.keys()),
    ):
        for missing in set(wanted) - known:
            yield f"there is no {kind} {missing}; {did_you_mean(missing, known)}"
    subject, judged = offered[stage.action], toolkit.rules.subjects()
    for gate in stage.gates:
        for other in {judged[code] for code in catalog.gates[gate]} - {subject}:
            yield f"the gate {gate} judges {other}, and the action {stage.action} gives its gates {subject}"
    # What code makes is never left behind its inputs, so to say otherwise would be untrue.
    if not stage.briefs and stage.action == bundled.action:
        for pattern in set(bundled.reads) - set(stage.reads):
            yield f"no driver writes its files and code reads {pattern} for them, so that has to stay under reads"


def _workflow_problems(catalog: Catalog, workflow: Workflow, bundled: Workflow | None) -> Iterator[str]:
    for name in {*workflow.stages, *workflow.only_with} - set(catalog.stages):
        yield f"there is no stage {name}; {did_you_mean(name, catalog.stages)}"
    modes = workflow.modes.values()
    named = {name for mode in modes for name in (*mode.skip_stages, *mode.tolerate)}
    # An override that lists its stages keeps the bundled modes, which may name stages that came after it was written.
    named -= set(bundled.stages if bundled and bundled.modes == workflow.modes else ())
    for name in (named | {workflow.split_after}) - {"", *workflow.stages}:
        yield f"{name} is not one of its stages"
    for gate in {gate for mode in modes for gate in mode.skip_gates} - set(catalog.gates):
        yield f"there is no gate {gate}"
    stages = [catalog.stages[name] for name in workflow.stages]
    for position, stage in enumerate(stages):
        for pattern in stage.reads:
            writers = [index for index, other in enumerate(stages) if _may_write(other, pattern)]
            if writers and writers[0] > position:
                yield f"{stage.name} reads {pattern} before {stages[writers[0]].name} has written it"


def _may_write(stage: Stage, pattern: str) -> bool:
    return stage.owns(pattern) or any(fnmatchcase(each, pattern) for each in stage.writes)


def _matrix_problems(catalog: Catalog, bundled: Catalog) -> Iterator[str]:
    rules = [(code, rule) for gate in catalog.gates.values() for code, rule in gate.items()]
    open_work = {code for stage in catalog.stages.values() for code in (stage.missing, stage.stale) if code}
    # The engine, drivers and actions report failures of their own, which the bundled matrix lists.
    codes = {code for code, _ in rules} | open_work | {code for row in bundled.rows for code in row.codes}
    integrity = open_work | {code for code, rule in rules if rule.severity == "error" and not rule.quality}
    listed = Counter(code for row in catalog.rows for code in row.codes)
    for code in sorted(codes - listed.keys()):
        yield f"{code} has no row"
    for code, count in listed.items():
        if count > 1:
            yield f"{code} is in {count} rows"
        if code not in codes:
            yield f"nothing reports {code}; {did_you_mean(code, codes)}"
    for row in catalog.rows:
        if row.resume not in (HERE, *catalog.stages):
            yield f"{row.name} resumes at {row.resume}, which is not a stage"
        if not row.blocking and integrity & set(row.codes):
            yield f"{row.name} is an integrity failure, which always blocks"
        for workflow in catalog.workflows.values():
            reporting = [name for name in workflow.stages if catalog.codes_of(name) & set(row.codes)]
            if reporting and row.resume in workflow.stages[workflow.stages.index(reporting[-1]) + 1 :]:
                yield f"{row.name} closes the gate of {reporting[-1]}, so it cannot resume beyond it at {row.resume}"
