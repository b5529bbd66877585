description: An imported roster's titles are loose, so doubts are warnings.
judges: PageInDeck
rules:
  page.swapped:
    summary: The page is that of another block.
    severity: warning
    kind: quality
    limits:
      least_fit: 0.65          # the mean of its shares of that block's title and content
      lead: 0.3                # how much better the other block must fit, from 0 to 1
  page.title:
    summary: The page does not carry its block's title.
    severity: warning
    kind: quality
    limits:
      headings_are_titles: false   # if not, only a Title field is held against the page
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
