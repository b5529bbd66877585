title: Receipt
action: write_route_receipt
reads: ["exports/*.pptx"]
writes: ["validation/receipt.json"]
missing: receipt.missing
stale: receipt.stale
deliverable: true
vouches: true
