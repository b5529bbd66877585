description: The review is about these pages.
judges: Verdict
rules:
  review.invalid:
    summary: The review cannot be read, or names other pages or versions.
    severity: error
    kind: quality
  review.gap:
    summary: A page is thin, or a main part of the sources is missing.
    severity: warning
    kind: quality
  review.unavailable:
    summary: The driver could not review the pages.
    severity: warning
    kind: quality
