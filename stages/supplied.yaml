title: Supplied pictures
action: check_supplied
reads: [design_spec.md, "images/*"]
gates: [supplied]
