title: Fit
action: check_fit
reads: ["original.pptx", "data/*", "fill.yaml"]
gates: [fill_fit]
