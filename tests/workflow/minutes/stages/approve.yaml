title: Approval
action: approve_summaries
reads: ["summaries/*.txt"]
missing: summaries.unapproved
stale: summaries.changed
