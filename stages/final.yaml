title: Roster check
action: check_roster
reads: [design_spec.md, "svg_output/*.svg"]
gates: [roster]
