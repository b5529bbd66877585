title: Citations
action: record_proposed_evidence
reads: [design_spec.md, "sources/text/*.md"]
writes: [validation/evidence.json]
missing: citations.missing
stale: citations.stale
