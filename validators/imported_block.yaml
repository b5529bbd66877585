description: An imported roster's titles are loose, so doubts are warnings.
rules:
  page.swapped:
    summary: The page is that of another block.
    severity: warning
    kind: quality
    limits:
      lead: 0.3                # how much better the other block must fit, from 0 to 1
  page.title:
    summary: The page does not carry its block's title.
    severity: warning
    kind: quality
    limits:
      least_title: 0.2         # share of the title's words
  page.reworded:
    summary: The page carries most of its block's title, but not all.
    severity: ignore
    kind: quality
  page.content:
    summary: The page does not carry its block's content.
    severity: warning
    kind: quality
    limits:
      least_content: 0.05       # share of the content's words
