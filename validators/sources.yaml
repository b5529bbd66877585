description: All of each source was read.
judges: SourceText
rules:
  source.skipped:
    summary: One of several sources could not be loaded.
    severity: warning
    kind: quality
  source.partial:
    summary: Part of a source could not be read.
    severity: warning
    kind: quality
  source.ambiguous:
    summary: A source's values can be read in two ways.
    severity: warning
    kind: quality
