title: Summaries
action: summarise_notes
reads: ["notes/*.txt", glossary.txt]
writes: ["summaries/*.txt"]
gates: [summary]
briefs: [summariser.md]
missing: summary.missing
stale: summary.stale
checklist: true
