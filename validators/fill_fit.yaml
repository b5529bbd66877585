description: New text fits where it goes.
judges: Filled
rules:
  fill.overflow:
    summary: New text leaves its shape or the slide, or meets other text.
    severity: error
    kind: quality
    limits:
      rules: [text.off-canvas, text.outside-shape, text.overlap, text.hidden]    # with their limits in drawn.yaml
