title: Specimen
action: draw_specimen
reads: [design.svg]
writes: [validation/design.png]
missing: specimen.missing
stale: specimen.stale
optional: true
