"""The actions that stages can name. Any module of this package may add one."""

from deckwright.workflow.registry import Actions

ACTIONS = Actions("deckwright.deck.actions")
action = ACTIONS.action
