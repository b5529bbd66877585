title: Pages
action: check_imported_pages
reads: ["svg_output/*.svg", spec_lock.md, "images/*", "icons/*"]
gates: [page, imported_block, drawn, facts]
checklist: true
