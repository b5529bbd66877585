description: The spec is complete and keeps to what the person asked for.
judges: ProposedPlan
rules:
  spec.schema:
    summary: A section or a required row is missing or invalid (schemas/design_spec.json).
    severity: error
    kind: integrity
  spec.page-count:
    summary: Page Count or the slide numbers disagree with the blocks.
    severity: error
    kind: integrity
  spec.tables:
    summary: The tables of colours and type were filled for another theme or format.
    severity: error
    kind: integrity
  spec.page-limit:
    summary: There are more pages than Page Limit.
    severity: error
    kind: integrity
  spec.choice:
    summary: A driver changed or left out something that the person chose.
    severity: error
    kind: integrity
  spec.brief:
    summary: Something that the brief asks for has no page, and is not listed as left out.
    severity: error
    kind: quality
