description: The plan's figures are those of the passages that it cites.
judges: ProposedPlan
rules:
  evidence.changed:
    summary: A cited passage has changed or gone, or a source or new text came after the plan.
    severity: error
    kind: integrity
  data.unresolved:
    summary: A reference names a table, row or column that the sources lack, or cannot be worked out.
    severity: error
    kind: integrity
  data.doubted:
    summary: Referenced data has changed under a person's words about it.
    severity: error
    kind: quality
  source.unplaced:
    summary: Text was added to a source after the plan, and is on no page.
    severity: warning
    kind: quality
  evidence.unknown:
    summary: A block cites an id that no passage has.
    severity: error
    kind: integrity
  evidence.unsupported:
    summary: A figure is not in the sources, declared as derived, or marked as the writer's own.
    severity: error
    kind: quality
  evidence.miscalculated:
    summary: Declared arithmetic is wrong, or uses a number that is not cited.
    severity: error
    kind: quality
  evidence.swapped:
    summary: A figure from the sources is given for the wrong thing.
    severity: error
    kind: quality
  evidence.conflict:
    summary: Another source gives a different figure for something that the plan cites.
    severity: warning
    kind: quality
