title: Speaker notes
action: translate_notes
reads: [translation.md, "original/*"]
writes: ["notes/*.md"]
gates: [words]
briefs: [rewording.md]
missing: translated.missing
stale: translated.stale
