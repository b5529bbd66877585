title: Speaker notes
action: write_notes
reads: [design_spec.md, narration.md]
writes: ["notes/*.md"]
gates: [notes]
briefs: [notes.md]
missing: notes.missing
stale: notes.stale
