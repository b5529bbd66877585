description: An imported spec agrees with its roster and its lock.
judges: ImportedPlan
rules:
  imported.page-count:
    summary: The stated page count is not the roster's.
    severity: warning
    kind: quality
  imported.lock:
    summary: A main colour of the lock is not in the spec.
    severity: warning
    kind: quality
