description: The report can be published.
judges: Minutes
rules:
  report.secret: {summary: It gives a secret away., severity: error, kind: integrity}
