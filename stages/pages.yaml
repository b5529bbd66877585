title: Pages
action: draw_pages
# Each page reads its own block. It names colours, fonts and pictures, so a change in those is only judged again.
reads: [design_spec.md]
reads_in_format_1: [design_spec.md, spec_lock.md, "images/*", "icons/*"]
writes: ["svg_output/*.svg"]
gates: [page, block, drawn, facts, objections]
briefs: [executor.md, components.md]
missing: page.missing
stale: page.stale
checklist: true
