title: Plain SVG
action: finalize_pages
reads: ["svg_output/*.svg"]
writes: ["svg_final/*.svg"]
missing: final.missing
stale: final.stale
deliverable: true
sweeps: true
