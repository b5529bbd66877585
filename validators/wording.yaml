description: A redesign has the words, the page count and the order of its original.
judges: Redesign
rules:
  roster.wording:
    summary: A page lacks words of its slide or adds others, or the count differs.
    severity: error
    kind: integrity
