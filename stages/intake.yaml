title: Sources
action: read_sources
reads: ["sources/*"]
writes: ["sources/text/*.md"]
missing: source.unread
stale: source.changed
sweeps: true
