title: Changes in the sources
action: revise_plan
reads: ["sources/text/*.md"]
writes: [revision.md]
gates: [revision]
briefs: [revision.md, evidence.md, references.md]
missing: revision.missing
stale: revision.stale
sweeps: true
optional: true
