title: PDF
action: export_pdf
reads: ["svg_output/*.svg", "notes/*.md"]
writes: ["exports/*.pdf"]
missing: export.missing
stale: export.stale
deliverable: true
result: true
optional: true
