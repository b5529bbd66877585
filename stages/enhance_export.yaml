title: Export and postflight
action: export_enhanced
reads: ["original.pptx", "notes/*.md", "animations.json", "narration/*"]
writes: ["exports/*.pptx"]
gates: [postflight]
missing: export.missing
stale: export.stale
deliverable: true
result: true
