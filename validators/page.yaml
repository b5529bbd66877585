description: A page can be read, and is a page of this deck.
judges: PageInDeck
rules:
  svg.unreadable:
    summary: The file is truncated, malformed or not SVG.
    severity: error
    kind: integrity
  svg.limit:
    summary: The page is past a limit of size or nesting.
    severity: error
    kind: integrity
  svg.forbidden-link:
    summary: The page refers to a file outside the project, or to an address.
    severity: error
    kind: integrity
  picture.missing:
    summary: A picture that the page shows is missing.
    severity: error
    kind: integrity
  picture.unreadable:
    summary: A picture is damaged or of an unknown type.
    severity: error
    kind: integrity
  component.invalid:
    summary: A component has a wrong name, attribute or data.
    severity: error
    kind: integrity
  component.overflow:
    summary: Content does not fit at its smallest type size.
    severity: error
    kind: quality
  page.blank:
    summary: The page shows nothing.
    severity: error
    kind: integrity
    limits:
      least_shapes: 6          # with no text or picture, fewer shapes than this are only a backdrop
  page.canvas:
    summary: The page has other proportions than the deck.
    severity: error
    kind: quality
    limits:
      tolerance: 0.01
  svg.rasterized:
    summary: An element is exported as a picture.
    severity: warning
    kind: quality
  svg.ignored:
    summary: A value or element was skipped or approximated.
    severity: warning
    kind: quality
  icon.substituted:
    summary: An icon was found nowhere, and the nearest bundled one stands in.
    severity: warning
    kind: quality
  component.adjusted:
    summary: A request was changed to one that PowerPoint allows.
    severity: warning
    kind: quality
