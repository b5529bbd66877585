description: Motion and narration can be applied as they were asked for.
judges: Attempt
rules:
  motion.unreadable:
    summary: animations.json is not in its format (schemas/animations.json).
    severity: error
    kind: integrity
  motion.skipped:
    summary: An effect, slide or shape is unknown, so it is replaced or left out.
    severity: warning
    kind: quality
