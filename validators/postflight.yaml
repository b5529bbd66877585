description: The deck would open without repair.
judges: Export
rules:
  export.invalid:
    summary: A relationship, content type, id or value is one that PowerPoint refuses.
    severity: error
    kind: integrity
