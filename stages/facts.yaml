title: Facts
action: number_facts
reads: ["sources/text/*.md"]
writes: ["sources/facts/*.md", validation/evidence.json]
missing: citations.missing
stale: citations.stale
sweeps: true
