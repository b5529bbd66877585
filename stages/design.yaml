title: Design
action: write_design
# It is drawn once, for the plan as it first stood. A changed plan does not call for another.
reads: []
writes: [design.svg]
gates: [design]
briefs: [designer.md]
missing: design.missing
stale: design.missing
optional: true
