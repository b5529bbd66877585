title: Typed figures
action: record_typed_figures
reads: ["svg_output/*.svg", "notes/*.md", "sources/text/*.md"]
writes: [validation/typed_figures.json]
missing: citations.missing
stale: citations.stale
