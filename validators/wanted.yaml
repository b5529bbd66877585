description: Each picture that is to be found, generated or supplied has been tried for, or has a stand-in.
judges: Wanted
rules:
  picture.wanted:
    summary: A planned picture has not been fetched, and can be or has no stand-in.
    severity: error
    kind: integrity
  picture.failed:
    summary: A search or an image endpoint gave no picture.
    severity: warning
    kind: quality
