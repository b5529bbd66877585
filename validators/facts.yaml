description: Every number on a page is one that the sources hold.
judges: PageInDeck
rules:
  page.reopened:
    summary: A passage that the page's block cites has changed.
    severity: error
    kind: integrity
  fact.swapped:
    summary: A figure from the sources is given for the wrong thing.
    severity: error
    kind: quality
  fact.unsupported:
    summary: A number is not in the page's block or the passages that it cites.
    severity: error
    kind: quality
    limits:
      small_count: 10         # a whole number up to this, in a sentence, may be the writer's own count
      rounded_from: 1000      # from here up, trailing zeros may be rounding...
      significant_digits: 2   # ...down to this many digits
      hedge: 0.25             # the most that "about" or "nearly" may hide, as a share
      bound: 2                # "more than" may be true of up to this many times as much
      least_fit: 0.35         # how well, from 0 to 1, a figure's words must fit another to be taken for it...
      better_by: 0.15         # ...and by how much better than they fit its own
      least_named: 0.5        # the share of the other figure's own words that must be there
      most_named: 0.75        # ...and where a second figure bears this one out
      unrelated: 0.3          # a fit that is at most this share of another's is as good as none
      most_apart: 20          # how many times larger or smaller the other may be
      support: 0.2            # the fit that a figure gains from standing beside the same one as in its source
      least_ticks: 4          # numbers in an axis that has no zero
      tick_spacing: 0.15      # how unevenly ticks may be spaced
      highest_step: 30        # numbering that carries on from another page
      divider_texts: 6        # a page with no more texts than this may show its section number
      page_margin: 0.12       # the share of the height, at top and bottom, where page numbers lie
      notice_size: 9          # the least size and contrast of a notice that counts as shown
      notice_contrast: 1.5
      illustrative:           # a page that says one of these is excused
        - '(?<!not )\billustrative\b(?! (?!(?:only|figures?|data|numbers?|values?|examples?|purposes?|estimates?|scenarios?|cases?|amounts?|results?)\b)[a-z])'
        - '\bfor illustration\b'
        - '\b(?:hypothetical|fictional|fictitious|made-up|dummy|mock) (?:data|figures|numbers|values|example)\b'
        - '\b(?:figures|numbers|data|values) (?:are|is) (?:hypothetical|fictional|fictitious|made up|invented)\b'
        - '(?:^|[(\n])(?:sample|example) (?:data|figures)(?: only)?(?:$|[).\n])'
        - '(?:示意|示例|虚构|演示)(?:性)?(?:数据|数值|数字)|仅[供为作]?示[意例]|(?:数据|数值|数字)[均仅]?[为是系](?:示意|示例|虚构)'
