description: The least that any mode needs of a spec.
judges: ProposedPlan
rules:
  spec.unreadable:
    summary: No pages, a page with no title, or a theme, format, colour or size that cannot be read.
    severity: error
    kind: integrity
