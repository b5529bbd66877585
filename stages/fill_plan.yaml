title: Plan
action: write_fill_plan
reads: ["original.pptx"]
reads_in_format_1: ["original.pptx", "data/*"]
writes: ["fill.yaml"]
gates: [fill_plan]
briefs: [filler.md]
missing: fill.unplanned
stale: fill.stale
