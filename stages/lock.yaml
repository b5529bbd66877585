title: Lock
action: project_lock
reads: [design_spec.md]
writes: [spec_lock.md]
missing: lock.missing
stale: lock.stale
