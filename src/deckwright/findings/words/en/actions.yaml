spec.lost: design_spec.md is missing
spec.lost/built-upon: design_spec.md is missing, and a plan is never rebuilt from its lock or its pages
spec.lost/built-upon.hint: bring it back, or plan afresh with `deckwright redo PROJECT plan`
source.unreadable: "{name} {reason}"
source.unreadable.hint: replace it or take it out
source.figure-gone: no longer gives images/{figure}; delete {text} to read it again
export.empty: no page passes its gate, so there is nothing to export
deck.unreadable/no-original: "{name} is missing"
deck.unreadable/no-original.hint: copy the PowerPoint file there
reopened.all: "{parts: and }"
reopened.slides: "{numbers:slide|slides} {numbers}"
reopened.text: the new text in {source}
reopened.source: the pages for {source}
# What tasks, and the things that they are made from, are called.
label.block: its roster block
label.block-or-canvas: its roster block or the canvas
label.brief: the brief
label.deck: the deck
label.evidence: the evidence for {reopened}
label.facts-of: the list of the facts in {source}
label.figure: a figure of sources/{name}
label.ledger: the record of cited passages
label.note: the note for page {number}
label.pages: the pages
label.plan: the plan
label.receipt: the receipt
label.research: the research into the topic's {angle}
label.review: the review
label.revision: the revision of {reopened}
label.script: the script
label.source-text: the text of sources/{name}
label.sources-or-blocks: the sources or those blocks
label.speech: the narration of slide {number}
label.titled-page: page {number} ({title})
