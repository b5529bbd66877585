"""Finding a rule by its code, and running a gate's rules on one subject."""

import functools
import importlib
import pkgutil
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from deckwright.deck import rules
from deckwright.findings import Finding
from deckwright.workflow.catalog.gates import Gate, Limits

Rule = Callable[[Any, Limits], Iterable[Finding]]
RuleT = TypeVar("RuleT", bound=Rule)

_RULES: dict[str, Rule] = {}


def rule(*codes: str) -> Callable[[RuleT], RuleT]:
    """Registers the function as the one that looks for these codes. It gets the limits of them all."""

    def register(function: RuleT) -> RuleT:
        _RULES.update(dict.fromkeys(codes, function))
        return function

    return register


@functools.cache
def known_rules() -> dict[str, Rule]:
    for module in pkgutil.walk_packages(rules.__path__, f"{rules.__name__}."):
        importlib.import_module(module.name)
    return _RULES


def judge(gate: Gate, subject: object) -> list[Finding]:
    """Everything that the gate's rules find, with the severities that the gate declares."""
    limits: dict[Rule, dict[str, Any]] = {}
    for code, setting in gate.items():
        limits.setdefault(known_rules()[code], {}).update(setting.limits)
    return [
        finding._replace(severity=setting.severity, quality=setting.quality)
        for function, its_limits in limits.items()
        for finding in function(subject, its_limits)
        if (setting := gate[finding.code]).severity != "ignore"
    ]
