title: Corrections
action: correct_blocks
reads: [design_spec.md]
writes: [corrections.md]
gates: [corrections]
briefs: [corrections.md, evidence.md, references.md]
missing: correction.missing
stale: correction.missing
optional: true
