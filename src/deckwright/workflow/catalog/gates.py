"""A gate as `validators/<name>.yaml` declares it."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

Limits = Mapping[str, Any]


class RuleSetting(NamedTuple):
    severity: Literal["error", "warning", "ignore"]
    quality: bool
    limits: Limits


#: The settings of a gate's rules, by finding code.
Gate = Mapping[str, RuleSetting]


def gate_from(declared: Mapping[str, Any]) -> Gate:
    return {
        code: RuleSetting(rule["severity"], rule["kind"] == "quality", rule.get("limits", {}))
        for code, rule in declared["rules"].items()
    }
