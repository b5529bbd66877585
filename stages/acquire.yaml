title: Finding pictures
action: acquire_pictures
reads: [design_spec.md]
gates: [wanted]
