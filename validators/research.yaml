description: Research holds facts, each with its source.
judges: str
rules:
  research.uncited:
    summary: A line gives no address, or there is no fact at all.
    severity: error
    kind: integrity
