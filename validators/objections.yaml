description: The reviewer has nothing against this version of the page.
judges: PageInDeck
rules:
  review.objection:
    summary: The reviewer asks for a change.
    severity: error
    kind: quality
