title: Research
action: research_topic
writes: ["sources/research_*.md"]
gates: [research]
briefs: [researcher.md]
missing: research.missing
stale: research.stale
