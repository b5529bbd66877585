description: From a meeting's notes to a checked report.
stages: [summarise, approve, publish]
modes:
  continuous: {}
