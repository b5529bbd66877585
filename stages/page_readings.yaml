title: Scanned pages
action: read_pages
reads: ["sources/*"]
writes: ["sources/read/*.md"]
gates: [page_readings]
briefs: [page_reader.md]
missing: reading.missing
stale: reading.stale
optional: true
