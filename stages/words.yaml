title: Translation
action: translate_words
writes: ["translation/words_*.md"]
gates: [words]
briefs: [translator.md]
missing: words.missing
stale: words.missing
