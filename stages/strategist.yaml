title: Plan
action: write_plan
# With "sources/text/*.md" here, a changed source would have the whole plan written again. `revise` mends its blocks.
reads: []
reads_in_format_1: ["sources/text/*.md"]
writes: [design_spec.md]
gates: [readable_plan, plan, evidence]
briefs: [strategist.md, evidence.md, references.md]
missing: spec.missing
stale: spec.missing
