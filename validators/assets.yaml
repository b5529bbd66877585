description: Everything that the plan refers to is in the project.
judges: PlannedAssets
rules:
  asset.missing:
    summary: A planned picture or icon is missing.
    severity: error
    kind: integrity
  narration.missing:
    summary: The narration script is missing.
    severity: error
    kind: integrity
  narration.changed:
    summary: The narration script differs from the one that was planned with.
    severity: error
    kind: integrity
