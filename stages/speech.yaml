title: Speech
action: speak_notes
reads: ["narration/command.txt", "notes/*.md"]
writes: ["narration/spoken/*"]
missing: speech.missing
stale: speech.stale
deliverable: true
sweeps: true
optional: true
