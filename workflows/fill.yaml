description: Puts new data into a copy of a deck, and keeps its design.
stages: [fill_plan, fill_fit, fill_export, route_receipt]
modes:
  continuous: {}
