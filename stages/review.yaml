title: Review
action: review_pages
reads: ["svg_output/*.svg", spec_lock.md]
writes: [validation/review.json]
gates: [review]
briefs: [reviewer.md]
missing: review.missing
stale: review.stale
optional: true
