title: Fact check of the pages' own words
action: check_pages
writes: ["validation/page_check_*.md"]
gates: [verdicts]
briefs: [checker.md]
missing: verdicts.missing
stale: verdicts.missing
optional: true
