title: Assets
action: check_assets
reads: [design_spec.md, "images/*", "icons/*"]
gates: [assets]
