title: Plan
action: write_plan
reads: ["sources/text/*.md"]
writes: [design_spec.md]
gates: [readable_plan, plan, evidence]
briefs: [strategist.md, evidence.md]
missing: spec.missing
