title: Page files
action: arrange_files
reads: [design_spec.md]
gates: [arrangement]
