description: Adds notes, motion and narration to a copy of a finished deck.
stages: [speech, effects, enhance_export, route_receipt]
only_with:
  speech: [narration/command.txt]
modes:
  continuous: {}
