"""The rules that gates can name. Any module of this package may add one."""

from deckwright.workflow.registry import Rules

RULES = Rules("deckwright.deck.rules")
rule, judge = RULES.rule, RULES.judge
