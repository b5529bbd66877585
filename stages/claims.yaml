title: Claims
action: judge_plan
reads: [design_spec.md, validation/fact_check.json]
gates: [claims]
optional: true
