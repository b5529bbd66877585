title: Repairs after review
action: repair_pages
# Its files are those of `pages`, so they depend on what that stage reads.
reads_in_format_1: [validation/review.json, design_spec.md, spec_lock.md, "images/*", "icons/*"]
writes: ["svg_output/*.svg"]
gates: [page, block, drawn, facts, objections]
briefs: [executor.md, components.md]
missing: page.missing
stale: page.stale
optional: true
