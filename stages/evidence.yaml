title: Evidence
action: record_evidence
reads: [design_spec.md, "sources/text/*.md"]
writes: [validation/evidence.json]
missing: citations.missing
stale: citations.stale
