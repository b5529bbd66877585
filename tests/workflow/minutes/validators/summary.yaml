description: A summary is short.
judges: Summary
rules:
  summary.long: {summary: It has too many words., severity: error, kind: quality, limits: {most_words: 8}}
