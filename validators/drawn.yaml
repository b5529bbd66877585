# Lengths are pixels of a 1280 x 720 page, and scale with the canvas. docs/drawn-rules.md explains each rule.
description: What a page shows can be seen, read and believed.
judges: PageInDeck
rules:
  text.off-canvas:
    summary: Text runs off the page.
    severity: error
    kind: quality
    limits:
      <<: &decoration          # watermarks and ghost numerals, which no text rule faults
        ghost_size: 40         # at least this large, and either...
        ghost_opacity: 0.3     # ...this translucent, or...
        ghost_contrast: 2.0    # ...this faint and a numeral, a single sign, slanted or of mural size
        mural_size: 120
        echo_offset: 0.15      # ems between a text and its restyled copy, drawn as a shadow or glow
      slack: 2
  text.outside-shape:
    summary: Text runs out of its box, or out of the shape that it sits on.
    severity: error
    kind: quality
    limits:
      <<: *decoration
      slack: 2
      card_height: 0.9         # ems; anything thinner is a rule or a highlight
      badge_size: 3            # ems; a smaller shape holds centred text only
      held_share: 0.5          # a shape that holds this much of a line is its card
      wash_opacity: 0.3        # a fainter blob is scenery
      line_pitch: 1.9          # ems between lines of one paragraph
  text.overlap:
    summary: Text lies over other text.
    severity: error
    kind: quality
    limits: {<<: *decoration, across: 0.25, down: 0.18}    # ems of shared ink
  text.over-icon:
    summary: Text and an icon lie over each other.
    severity: error
    kind: quality
    limits: {<<: *decoration, across: 0.2, down: 0.2, icon_size: 72}
  text.on-line:
    summary: A line or an arrow runs through text.
    severity: error
    kind: quality
    limits:
      <<: *decoration
      graze: 0.14              # ems at the edge of the ink that a line may touch
      opacity: 0.75            # of a ground that hides the line
      faint_opacity: 0.3       # a fainter line is a grid
      faint_contrast: 1.6      # and so is one as near as this to its ground
  text.hidden:
    summary: A later shape or picture covers text.
    severity: error
    kind: quality
    limits: {<<: *decoration, opacity: 0.75, across: 0.4, down: 0.25}    # ems along; share of the ink's height
  text.low-contrast:
    summary: Text can hardly be told from what is behind it.
    severity: error
    kind: quality
    limits:
      <<: *decoration
      ratio: 2.0               # WCAG contrast
      heavy_ratio: 1.75        # for bold or large text
      large_size: 24
      grey_ratio: 2.35         # for light type with no difference of hue to help; heavy type then needs `ratio`
      hue_difference: 20       # in RGB levels
      faint_share: 0.25        # how much of a run must be that faint
      veil_opacity: 0.75
  text.weak-contrast:
    summary: Text is legible, but faint.
    severity: warning
    kind: quality
    limits: {weak_ratio: 3.0, weak_heavy_ratio: 2.5}
  text.tiny:
    summary: Text is too small to read.
    severity: error
    kind: quality
    limits: {size: 9}
  text.small:
    summary: Text is hard to read when projected.
    severity: warning
    kind: quality
    limits: {small_size: 11}
  text.missing-glyph:
    summary: A character will show as an empty box.
    severity: error
    kind: quality
  text.placeholder:
    summary: Placeholder text is left on the page.
    severity: error
    kind: quality
    limits:
      patterns:                # regular expressions that ignore case
        - '\blorem ipsum\b|\bdolor sit amet\b|\bconsectetur adipiscing\b'
        - '\b(?-i:TODO|TBD|FIXME|TKTK|PLACEHOLDER)\b(?! (?:lists?|apps?|items?|comments?)\b)|^\W*(?:todo|tbd|placeholder|\?{3,})\W*$'
        - '\bx{3,}\b|\bx{1,2}(?:\.x+)? ?%(?<!\dx%)(?<!\bx%)|[$€£¥]x{1,3}(?:\.x+)?[kmb]?\b|\b20xx\b'
        - '\{\{[^{}\n]{1,60}\}\}|\$\{\w{1,40}\}'
        - '[\[<](?:insert|add|enter|your|placeholder|replace)\b[^\]>\n]{0,60}[\]>]'
        - '\[(?:company|client|customer|presenter|author|product|project)? ?(?:name|title|subtitle|date|logo|text|number|company)\]'
        - '\b(?:click|tap) (?:here )?to (?:add|edit) (?:a |master )?(?:title|subtitle|text|notes|content)\b|^click to (?:add|edit)\b'
        - '\b(?:your|insert|add|enter) (?:\w+ )?(?:text|title|subtitle|headline|name|logo|content|image|chart) here\b'
        - '\b(?:text|title|subtitle|headline|content|description) goes here\b|^(?:sample|placeholder|dummy) (?:text|title)$'
        - '待补充|待填写|待填入|待插入|[\[【（(]待定[\]】）)]|^待定$|^占位(?:符|文本|文字)$|[单点]击(?:此处)?(?:添加|输入|编辑)|(?:在此|此处|这里)(?:输入|添加|填写|插入)|请输入(?:标题|内容|文本|文字)'
  style.off-palette:
    summary: A colour is not in the locked palette.
    severity: error
    kind: quality
    limits: {tint_tolerance: 6, least_tint: 0.08}    # RGB distance from a true tint; the least mix that is one
  style.off-font:
    summary: A font is not one of the locked fonts.
    severity: error
    kind: quality
  style.rare-font:
    summary: Viewers are unlikely to have a font.
    severity: warning
    kind: quality
    limits: {installed: []}    # fonts that your own viewers are known to have
  picture.stretched:
    summary: A picture is out of shape.
    severity: error
    kind: quality
    limits: {distortion: 0.06, strip_pixels: 4}
  picture.blurry:
    summary: A picture is enlarged past its pixels.
    severity: error
    kind: quality
    limits: {enlargement: 2.0, wash_opacity: 0.3, strip_pixels: 4}
  chart.out-of-proportion:
    summary: Hand-drawn bars disagree with their labels.
    severity: error
    kind: quality
    limits:
      tolerance: 0.12          # of the bar's true length
      share_of_longest: 0.04   # a smaller error is not seen
      slack: 3
      thickness: 200           # anything thicker is a panel
      slenderness: 1.2         # the longest bar's length over its thickness
      least_length: 40
      label_length: 28         # characters in a label
      label_words: 8           # characters beside the number, where little else says that this is a chart
      label_reach: 60          # from the end of the bar or its track
      label_above: 24          # from a thin bar up to the middle of its label
      pill_share: 0.45         # shapes that their words all fill this far are sized to the words
      lane_slack: 4
      labelled_share: 0.75     # of the labelled bars, how many must have one kind of number
      chart_gap: 1.3           # a step this much wider than the narrowest may part two charts
      most_ticks: 200
