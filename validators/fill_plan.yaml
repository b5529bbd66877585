description: The plan, the deck and the data agree.
judges: Attempt
rules:
  fill.plan:
    summary: The plan or a field names something that is not there, or gives a shape the wrong kind of value.
    severity: error
    kind: integrity
  fill.nothing:
    summary: The data would change nothing in the deck.
    severity: error
    kind: integrity
  fill.doubt:
    summary: A plotted number could be read in two ways, or a table's total is gone or not renewed.
    severity: warning
    kind: quality
