description: No stand-in is left where a picture should be.
judges: PlannedAssets
rules:
  asset.manual:
    summary: A picture that was to be found, generated or supplied is not there yet.
    severity: error
    kind: integrity
