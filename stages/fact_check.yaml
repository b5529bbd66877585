title: Fact check
action: check_plan
writes: ["validation/fact_check_*.md"]
gates: [verdicts]
briefs: [checker.md]
missing: verdicts.missing
stale: verdicts.missing
optional: true
