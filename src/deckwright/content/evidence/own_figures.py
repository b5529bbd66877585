"""Figures that a block gives as its writer's own, declared under Evidence as `proposal: 18 months`."""

import re

_MARK = re.compile(r"(?im)^[-* ]*(?:proposal|target|assumption|建议|提议|目标|假设)s? ?[:：](.+)$")


def own_figures_in(evidence: str) -> list[str]:
    """What follows each mark."""
    return [found.strip() for found in _MARK.findall(evidence)]


def without_own_figures(evidence: str) -> str:
    return _MARK.sub("", evidence)
