title: Plan
action: check_imported_plan
reads: [design_spec.md, spec_lock.md]
gates: [imported_plan]
