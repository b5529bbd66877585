description: A sister project's original is beside it, and finished.
judges: Followed
rules:
  original.unfinished:
    summary: The original has open work, so its gates do not vouch for its words and figures.
    severity: error
    kind: integrity
  original.absent:
    summary: The original is not in the same folder, so its changes are not followed.
    severity: warning
    kind: quality
