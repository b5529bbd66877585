title: Export and postflight
action: export_filled
reads: ["original.pptx", "data/*", "fill.yaml"]
writes: ["exports/*.pptx"]
gates: [postflight]
missing: export.missing
stale: export.stale
deliverable: true
result: true
sweeps: true
