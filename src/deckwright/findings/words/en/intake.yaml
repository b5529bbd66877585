withheld.picture-details: "{name} is in the deck without its file's details, such as position, owner and camera"
withheld.outside-pictures: "{count:a picture|pictures} from outside its own folder or repository ({links})"
refusal.encoding: is not {encoding} text (byte {position:,}); give another --encoding, or none
label.reading: the reading of page {page} of {name}
reading.pages: "{count:page|pages} {pages}"
reading.unread: "{count:page|pages} {pages}: a scan, or a layout in doubt, that no model has read"
reading.unfaithful: "the page's own text does not have {figures: or }"
reading.unfaithful.hint: copy each figure as it is printed, and read none off a chart or a picture
source.ambiguous/transcribed: "a model read sources/{name} from its pictures on {reason}"
source.ambiguous/transcribed.hint: check the figures in {text} against the original, then delete its `transcribed` comment
