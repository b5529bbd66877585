description: The deck's own design can be read, and pages can be drawn in it.
judges: ProposedDesign
rules:
  design.invalid:
    summary: design.svg cannot be read, or has a wrong element, attribute or link.
    severity: error
    kind: integrity
  design.faint:
    summary: An ink cannot be read on the background or on a card.
    severity: error
    kind: quality
    limits:
      least_contrast: 4.5
      inks: [text, muted]
      grounds: [background, surface]
  design.specimen:
    summary: A sample page in one of the layouts fails the `page` or `drawn` gate.
    severity: error
    kind: quality
    limits:
      # What a layout can cause. The rest is the fault of a page's own words or pictures.
      codes: [component.overflow, text.off-canvas, text.outside-shape, text.overlap, text.hidden, text.low-contrast, text.tiny]
  design.stand-in:
    summary: The driver could not write a design that passes, so a stock design stands in.
    severity: warning
    kind: quality
