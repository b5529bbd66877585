description: The checker has answered every claim, from real passages.
judges: ReplyFaults
rules:
  verdicts.invalid:
    summary: The reply skips a claim, names no real passage, or gives no reason for a contradiction.
    severity: error
    kind: quality
