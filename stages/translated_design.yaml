title: Design
action: translate_design
reads: [translation.md, "original/*"]
writes: ["design.svg"]
briefs: [rewording.md]
missing: translated.missing
stale: translated.stale
optional: true
