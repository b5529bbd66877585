title: Plan
action: write_plan
reads: ["sources/text/*.md"]
writes: [design_spec.md]
gates: [readable_plan, plan]
briefs: [strategist.md]
missing: spec.missing
stale: spec.stale
