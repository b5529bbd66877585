description: A model's reading of a page keeps to the page's own figures.
judges: PageReading
rules:
  reading.unfaithful:
    summary: A figure is in the reading of a page that has text of its own, and not in that text.
    severity: error
    kind: quality
