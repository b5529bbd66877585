description: An imported project has as many pages as its roster lists.
judges: PageFiles
rules:
  roster.page-missing:
    summary: There are fewer pages than blocks.
    severity: error
    kind: integrity
  roster.page-extra:
    summary: There are more pages than blocks.
    severity: error
    kind: integrity
  roster.order:
    summary: Two page files have the same number.
    severity: warning
    kind: quality
  page.duplicate:
    summary: Two different blocks have the same page.
    severity: error
    kind: integrity
