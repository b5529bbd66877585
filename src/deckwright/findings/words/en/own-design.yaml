# A deck's own design, and its specimen.
label.design: the design
label.specimen: the design's specimen
design.lost: design.svg is missing, and the deck was made in that design
design.lost.hint: bring it back, have a new one drawn with `deckwright redo PROJECT design`, or name a stock theme in design_spec.md
design.invalid: "{what}"
design.faint: "{ink} (#{rgb}) on {ground} has a contrast of {ratio}, and needs {least}"
design.faint.hint: "make {ink} #{better} or {way}, or move {ground} the other way"
design.darker: darker
design.lighter: lighter
design.specimen: "on a sample page in the layout {layout}, {what}"
design.specimen/inherited: "on a sample page in the layout {layout}, which this file does not draw, {what}"
design.cure/room: give that layout's slots more room, or set its type smaller
design.cure/place: move the slot clear of the page's edge, the other slots and any artwork that is drawn over it
design.cure/ground: put the slot on one even ground with no artwork behind its words, and leave its `color` to code
design.cure/size: set the type larger in `d:sizes` or the slot's `size`, or give the slot more room
design.cure/inherited: draw a layout named {layout} in this file, and {cure}
design.stand-in: "the stock design {stock} stands in for the deck's own: {why}"
design.stand-in.hint: to try again, run `deckwright redo PROJECT design`
spec.tables/own: the plan has tables of colours or type, and those are in design.svg
spec.tables/own.hint: delete the tables from sections III and IV
