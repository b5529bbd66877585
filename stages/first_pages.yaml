title: First pages
action: draw_first_pages
reads: [design_spec.md]
writes: ["svg_output/*.svg"]
gates: [page, block, drawn, facts, objections]
briefs: [executor.md, components.md]
missing: page.missing
stale: page.stale
