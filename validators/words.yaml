description: Each phrase is translated, with its figures and marks.
judges: Translations
rules:
  words.faulty:
    summary: A phrase has no translation, or has lost a reference or a mark.
    severity: error
    kind: integrity
    limits:
      least_bytes: 24          # a shorter phrase may be a name, which stays as it is
      most_unchanged: 0.5      # the share of the longer ones that may stay
  words.figure:
    summary: A translation lacks a figure of its original, or has another.
    severity: error
    kind: quality
