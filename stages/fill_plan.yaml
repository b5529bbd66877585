title: Plan
action: write_fill_plan
reads: ["original.pptx"]
writes: ["fill.yaml"]
gates: [fill_plan]
briefs: [filler.md]
missing: fill.unplanned
stale: fill.stale
