title: Confirmation
action: confirm_plan
reads: [design_spec.md]
missing: plan.unconfirmed
stale: plan.changed
