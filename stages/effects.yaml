title: Motion and narration
action: check_effects
reads: ["animations.json", "narration/*"]
gates: [effects]
deliverable: true
optional: true
