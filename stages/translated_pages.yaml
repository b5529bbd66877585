title: Pages
action: translate_pages
reads: [translation.md, "original/*"]
writes: ["svg_output/*.svg"]
gates: [page, drawn, translated]
briefs: [rewording.md]
missing: translated.missing
stale: translated.stale
checklist: true
