title: Sources
action: read_sources
reads: ["sources/*", "sources/read/*.md"]
writes: ["sources/text/*.md", "images/*_fig_*"]
gates: [sources]
missing: source.unread
stale: source.changed
sweeps: true
