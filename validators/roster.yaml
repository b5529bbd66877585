description: The folder holds the roster's pages and no others.
judges: PageFiles
rules:
  page.extra:
    summary: A page file has no block.
    severity: error
    kind: integrity
  page.duplicate:
    summary: Two different blocks have the same page.
    severity: error
    kind: integrity
