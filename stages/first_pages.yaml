title: First pages
action: draw_first_pages
# Its files are those of `pages`, so they depend on what that stage reads.
reads_in_format_1: [design_spec.md, spec_lock.md, "images/*", "icons/*"]
writes: ["svg_output/*.svg"]
gates: [page, block, drawn, facts, objections]
briefs: [executor.md, components.md]
missing: page.missing
stale: page.stale
