description: Page and notes files are named as the roster orders them.
judges: PageFiles
rules:
  page.misplaced:
    summary: A file's number is not its block's place.
    severity: error
    kind: integrity
  page.dropped:
    summary: A file's block has left the roster.
    severity: error
    kind: integrity
