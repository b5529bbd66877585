description: A sister's page is its original's, in other words.
judges: PageInDeck
rules:
  translated.markup:
    summary: A repair changed more than words.
    severity: error
    kind: integrity
  translated.figure:
    summary: A repair or an edit changed a figure of the original's page.
    severity: error
    kind: quality
